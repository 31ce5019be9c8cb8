// Runs our copies of the notebooks when they open. autostart.py wraps this file and gives it
// `settings`. It imports nothing, so it needs no build and fits every JupyterLab 4.
"use strict";

const WIDGET = "application/vnd.jupyter.widget-view+json";
const SVG = "image/svg+xml";
const BOARD_HEIGHT_AT_LEAST = 300;
const NOTEBOOK_WIDTH_AT_LEAST = 600;

const codeOf = (cell) => cell.model.sharedModel.getSource();

const codeCells = (panel) =>
  panel.content.widgets.filter((cell) => cell.model.type === "code" && codeOf(cell).trim());

const widgetIds = (cell) =>
  cell.model.outputs.toJSON().flatMap((output) => output.data?.[WIDGET]?.model_id ?? []);

const fileName = (panel) => panel.context.localPath.split("/").pop();

/** The ids of the widgets that the kernel holds. A saved output may name one that is long gone. */
async function liveWidgets(kernel) {
  if (settings.lite) return liveWidgetsInLite(kernel);
  const reply = await kernel.requestCommInfo({ target_name: "jupyter.widget" });
  return new Set(Object.keys(reply.content.comms ?? {}));
}

/** JupyterLite never answers a request for the comms. */
async function liveWidgetsInLite(kernel) {
  const code = "print(*get_ipython().kernel.comm_manager.comms)";
  const future = kernel.requestExecute({ code, store_history: false });
  let printed = "";
  future.onIOPub = ({ content }) => {
    printed += content.text ?? "";
  };
  await future.done;
  return new Set(printed.split(/\s/));
}

/** JupyterLab would say "model not found". This says what to do, above the board's picture. */
function explainGoneBoards(panel, gone) {
  const folder = panel.context.localPath.split("/").at(-2);
  const advice =
    settings.advice[Object.hasOwn(settings.advice, folder) ? folder : settings.language];
  const shown = (data) => ({ output_type: "display_data", data, metadata: {} });
  for (const { outputs } of codeCells(panel).map((cell) => cell.model)) {
    outputs.toJSON().forEach(({ data }, index) => {
      const isBoard = `${data?.["text/plain"]}`.includes(settings.boardText);
      if (!isBoard || !gone.includes(data[WIDGET]?.model_id)) return;
      outputs.set(index, shown({ "text/markdown": advice }));
      if (data[SVG]) outputs.add(shown({ [SVG]: data[SVG] }));
    });
  }
}

/** The code that may run here, which is none unless this notebook is a copy that we placed. */
async function allowedCode(panel, kernel) {
  const known = settings.copies.find(({ path }) => path === panel.context.localPath);
  if (settings.lite) return known?.code ?? [];
  for (const copy of settings.copies.filter(({ file }) => file === fileName(panel))) {
    const request = { code: copy.prepare, silent: true, stop_on_error: false };
    const reply = await kernel.requestExecute(request).done;
    if (reply.content.status === "ok") return copy.code;
  }
  return [];
}

/** Runs the cells for as long as they are the shipped ones, in order. Gives whether any ran. */
async function runCells(panel, allowed) {
  let ran = 0;
  for (const cell of codeCells(panel)) {
    if (cell.isDisposed || codeOf(cell) !== allowed[ran]) break;
    // Unlike the "run cell" command, this neither scrolls nor needs the tab to stay in front.
    const reply = await cell.constructor.execute(cell, panel.sessionContext);
    ran += 1;
    if (reply?.content.status !== "ok") break;
  }
  return ran > 0;
}

/** The board fills a laptop's window, and its Start button is at the foot. It draws late. */
function showBoard(panel) {
  const cell = codeCells(panel).find((cell) => widgetIds(cell).length);
  if (!cell) return;
  panel.content.activeCellIndex = panel.content.widgets.indexOf(cell);
  const output = cell.outputArea.node;
  const observer = new ResizeObserver(() => {
    if (output.offsetHeight < BOARD_HEIGHT_AT_LEAST) return;
    observer.disconnect();
    output.scrollIntoView({ block: "nearest" });
  });
  observer.observe(output);
}

/** Gives false if it should be tried again, since the notebook has no kernel yet. */
async function start(app, panel) {
  await panel.context.ready;
  // On a phone the file browser leaves the board no room, nor the text while the kernel starts.
  const isNarrow = panel.isVisible && panel.node.clientWidth < NOTEBOOK_WIDTH_AT_LEAST;
  const isOurs = settings.copies.some(({ file }) => file === fileName(panel));
  if (isOurs && isNarrow) app.shell.collapseLeft?.();
  await panel.sessionContext.ready;
  const kernel = panel.sessionContext.session?.kernel;
  if (!kernel) return false;
  await kernel.info;
  const saved = codeCells(panel).flatMap(widgetIds);
  const live = await liveWidgets(kernel);
  const gone = saved.filter((id) => !live.has(id));
  explainGoneBoards(panel, gone);
  // After a reload the kernel still holds the game, and running again would replace its board.
  const isLive = codeCells(panel).some((cell) => widgetIds(cell).some((id) => live.has(id)));
  const allowed = isLive ? [] : await allowedCode(panel, kernel);
  const ran = await runCells(panel, allowed);
  if ((ran || isLive) && fileName(panel) === settings.start) showBoard(panel);
  // A reload reads the notebook from its file, which must know of the board by then.
  // In JupyterLite a reload ends the kernel, and a saved copy would hide a later release's.
  if (ran && !settings.lite && panel.context.contentsModel?.writable) await panel.context.save();
  return true;
}

function activate(app) {
  const started = new WeakSet();
  async function look() {
    const panel = app.shell.currentWidget;
    if (!panel?.hasClass("jp-NotebookPanel") || started.has(panel)) return;
    started.add(panel);
    if (!(await start(app, panel))) started.delete(panel);
  }
  app.restored.then(() => {
    app.shell.currentChanged?.connect(look);
    look();
  });
}

// JupyterLab loads an extension as a module federation container, which is these two functions.
const plugin = { id: `${settings.name}:plugin`, autoStart: true, activate };
(window._JUPYTERLAB ??= {})[settings.name] = {
  init() {},
  get: async () => () => ({ __esModule: true, default: plugin }),
};
