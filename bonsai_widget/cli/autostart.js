// Runs the start notebook when it opens. autostart.py wraps this file and gives it `settings`.
// It imports nothing, so it needs no build and fits every JupyterLab 4.
"use strict";

const WIDGET = "application/vnd.jupyter.widget-view+json";
const BOARD_HEIGHT_AT_LEAST = 300;
const NOTEBOOK_WIDTH_AT_LEAST = 600;

/** Only cells that the package itself shipped ever run: never a player's or a stranger's code. */
const isOurs = (cell) => settings.code.includes(cell.model.sharedModel.getSource());

const codeCells = (panel) => panel.content.widgets.filter((cell) => cell.model.type === "code");

const hasWidget = (cell) => cell.model.outputs.toJSON().some((output) => output.data?.[WIDGET]);

/** After a reload the kernel still holds the game, and running again would replace its board. */
async function hasLiveBoard(panel, kernel) {
  if (!codeCells(panel).some(hasWidget)) return false;
  const loaded = "'bonsai_widget' in __import__('sys').modules";
  const reply = await kernel.requestExecute({ code: "", silent: true, user_expressions: { loaded } })
    .done;
  return reply.content.user_expressions?.loaded?.data?.["text/plain"] !== "False";
}

/** The board fills a laptop's window, and its Start button is at the foot. It draws late. */
function showBoard(panel) {
  const output = codeCells(panel).find(hasWidget)?.outputArea?.node;
  if (!output) return;
  const observer = new ResizeObserver(() => {
    if (output.offsetHeight < BOARD_HEIGHT_AT_LEAST) return;
    observer.disconnect();
    output.scrollIntoView({ block: "nearest" });
  });
  observer.observe(output);
}

/** Gives false if it should be tried again, since commands reach only the tab in front. */
async function start(app, panel) {
  await panel.context.ready;
  await panel.sessionContext.ready;
  const kernel = panel.sessionContext.session?.kernel;
  if (!kernel) return false;
  await kernel.info;
  if (await hasLiveBoard(panel, kernel)) {
    showBoard(panel);
    return true;
  }

  // On a phone the file browser leaves the board no room.
  if (panel.node.clientWidth < NOTEBOOK_WIDTH_AT_LEAST) app.shell.collapseLeft?.();
  const notebook = panel.content;
  let ran = false;
  for (const cell of codeCells(panel)) {
    if (!isOurs(cell)) break;
    if (app.shell.currentWidget !== panel) return ran;
    notebook.deselectAll();
    notebook.activeCellIndex = notebook.widgets.indexOf(cell);
    await app.commands.execute("notebook:run-cell");
    ran = true;
  }
  if (ran) {
    const board = codeCells(panel).find(hasWidget);
    notebook.activeCellIndex = Math.max(0, notebook.widgets.indexOf(board));
    await notebook.scrollToItem(notebook.activeCellIndex);
    showBoard(panel);
    // A reload reads the notebook from its file, which must know of the board by then.
    if (panel.context.contentsModel?.writable) await panel.context.save();
  }
  return true;
}

function activate(app) {
  const started = new WeakSet();
  async function look() {
    const panel = app.shell.currentWidget;
    if (panel?.context?.path.split("/").pop() !== settings.notebook) return;
    if (!panel.sessionContext || started.has(panel)) return;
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
