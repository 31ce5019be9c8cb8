// The table editor. It opens as one pot, with the rest of the table in its tabs.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { AnalysisBar } from "../analysis/bar.jsx";
import { optionFor, placedKind } from "../analysis/options.js";
import { Value } from "../analysis/values.jsx";
import { isInTextField } from "../browser/keyboard.js";
import { boardOf } from "../browser/surroundings.js";
import { useSize } from "../browser/use-size.js";
import { usePage } from "../context.js";
import { ShareDialog } from "../links/share-dialog.jsx";
import { Action, flag } from "../parts/button.jsx";
import { Dialog } from "../parts/dialog.jsx";
import { Header } from "../parts/header.jsx";
import { PasteDialog } from "../parts/paste-dialog.jsx";
import { Sprite } from "../parts/sprite.jsx";
import { tip } from "../parts/tooltip.jsx";
import { Table } from "../table/table.jsx";
import { CopyDialog, MenuDialog, PlayDialog } from "./dialogs.jsx";
import { Grid, REMOVE } from "./grid.jsx";
import { ProblemList } from "./problems.jsx";
import { Status } from "./status.jsx";
import { DeckDialog, SlotDialog } from "./table-panel.jsx";
import { PANELS, PotPicker, TAB_OF_PART, Tabs } from "./tabs.jsx";

/** @import { Cell, ProblemView, EditorView } from "../client/protocol.js" */

/** Which sheet is open. A number is the index of a market slot. @typedef {"menu" | "copy" | "share" | "paste" | "play" | "deck" | "problems" | number | null} Sheet */

/** The tab in which a hinted move is shown, by its verb. @type {Record<string, string>} */
const TAB_OF_MOVE = {
  meditate: "table",
  claim: "goals",
  renounce: "goals",
  discard: "cards",
  place: "tree",
  prune: "tree",
};

/** @param {{view: EditorView}} props */
export function EditorScreen({ view }) {
  const { host, t } = usePage();
  if (!host.actions) return <Editor view={view} />;
  // With no session nothing can be edited, so the table is drawn as a game's is.
  return (
    <>
      <Header title={t("action.editor")} />
      <Table view={view} marks={view.faults.map(({ cell }) => cell)} still />
    </>
  );
}

/** @param {{view: EditorView}} props */
function Editor({ view }) {
  const { assets, client, t, say, said, send } = usePage();
  const { draft, table, hint } = view;
  const body = useRef(/** @type {HTMLDivElement | null} */ (null));
  const narrow = useIsNarrow(body);
  const [tool, setTool] = useState("wood");
  const [sheet, setSheet] = useState(/** @type {Sheet} */ (null));
  const [edited, setEdited] = useState(/** @type {Cell | null} */ (null));
  // On a wide board the tree is beside a panel, and the advice is for whichever was used last.
  const [{ panel, atTree }, setPlace] = useState({ panel: "goals", atTree: true });
  /** @param {string} tab */
  const goTo = (tab) =>
    setPlace((now) => ({ panel: tab === "tree" ? now.panel : tab, atTree: tab === "tree" }));
  useLayoutEffect(() => {
    const tab = hint && TAB_OF_MOVE[hint.move.split(" ")[0]];
    if (tab) goTo(tab);
  }, [hint]);
  useLayoutEffect(() => {
    if (draft.unnamed) goTo("table");
  }, [draft.unnamed]);
  useLayoutEffect(() => {
    if (draft.opensAtScore) goTo("score");
  }, [draft.id]);
  // The first figures bring the cards into view, and the cells of the best tile.
  const awaitsFigures = useRef(true);
  useLayoutEffect(() => {
    if (!view.analysis) awaitsFigures.current = true;
    else if (awaitsFigures.current && !view.analysis.due) {
      awaitsFigures.current = false;
      setTool(placedKind(optionFor(view.analysis, "place")?.move) ?? tool);
      if (optionFor(view.analysis, "meditate") || draft.undealt) goTo("table");
    }
  }, [view.analysis]);

  // Someone who only wants the score is never told about the market, the hands or the turn.
  const [askedOf, setAskedOf] = useState("");
  const asked = askedOf === draft.id;
  /** @type {ProblemView} */
  const noMarket = {
    text: said("editor.needs-market"),
    part: "market",
    seat: null,
    pot: null,
    affectsScore: false,
  };
  const [forHint, setForHint] = useState(false);
  const problems = [...view.problems, ...(forHint && draft.undealt ? [noMarket] : [])];
  const marked = problems.filter(({ affectsScore }) => asked || affectsScore);
  const here = marked.filter(({ seat }) => (seat ?? table.seat) === table.seat);
  /** @param {ProblemView} problem */
  const showProblem = ({ part, seat, pot }) => {
    setSheet(null);
    goTo(TAB_OF_PART[part]);
    if (seat !== null) send({ do: "show-pot", seat, pot: pot ?? 0 });
  };
  /** @param {boolean} wantsHint */
  const goOn = (wantsHint) => {
    if (draft.finished) return client.tell({ text: said("editor.is-finished") });
    setAskedOf(draft.id);
    setForHint(wantsHint);
    if (view.problems.length || (wantsHint && draft.undealt)) setSheet("problems");
    else if (wantsHint) send({ do: "hint" });
    else setSheet("play");
  };

  const tools = Object.keys(view.cells);
  /** @param {string} kind */
  const pick = (kind) => {
    setTool(kind);
    goTo("tree");
  };
  useToolKeys(body, (place) => place < tools.length && sheet === null && pick(tools[place]));

  const Panel = PANELS[panel];
  const close = () => setSheet(null);
  return (
    <>
      <Header title={t("action.editor")}>
        <Action action="undo" glyph="undo" off={!view.canUndo} />
        <Action action="redo" glyph="redo" off={!view.canRedo} />
        <Action action="editor-menu" glyph="menu" onClick={() => setSheet("menu")} />
      </Header>
      <AnalysisBar listed />
      <div ref={body} class="bz-editor" data-at-tree={flag(atTree)}>
        <Status
          view={view}
          tab={atTree ? "tree" : panel}
          tool={tool}
          edited={edited}
          onHint={() => goOn(true)}
          onPlay={() => goOn(false)}
        />
        <PotPicker view={view} problems={marked} />
        <Tabs
          tab={narrow && atTree ? "tree" : panel}
          narrow={narrow}
          problems={here}
          onPick={goTo}
        />
        <div key={panel} class="bz-editor-panel">
          <Panel
            view={view}
            problemsIn={(part) => here.filter((problem) => problem.part === part)}
            showProblem={showProblem}
            open={setSheet}
          />
        </div>
        <div class="bz-editor-tree">
          <div class="bz-editor-tools" data-arrows="">
            {tools.map((kind, place) => {
              const label = kind === REMOVE ? t("editor.remove") : say(assets.kinds[kind].label);
              return (
                <button
                  key={kind}
                  type="button"
                  class="bz-tile"
                  data-tile={kind}
                  aria-label={label}
                  aria-pressed={kind === tool}
                  aria-keyshortcuts={`${place + 1}`}
                  {...tip(label, t("editor.key", { n: place + 1 }))}
                  onClick={() => pick(kind)}
                >
                  <Sprite name={kind} />
                  {table.seat === table.mover && <Value move={`place ${kind}`} brief />}
                </button>
              );
            })}
            <Action action="clear" glyph="discard" off={!view.treeText} />
          </div>
          <div class="bz-pot" data-active="">
            <Grid
              view={view}
              tool={tool}
              onEdit={(cell) => {
                setEdited(cell);
                goTo("tree");
              }}
            />
          </div>
        </div>
      </div>
      {sheet === "menu" && <MenuDialog view={view} onClose={close} open={setSheet} />}
      {sheet === "copy" && <CopyDialog view={view} onClose={close} />}
      {sheet === "share" && (
        <ShareDialog
          kinds={["position"]}
          about={draft.forScoring ? t("editor.share-score") : undefined}
          onClose={close}
        />
      )}
      {sheet === "paste" && (
        <PasteDialog
          title={t("action.paste-position")}
          about={t("editor.paste-about")}
          open={(text) => send({ do: "paste", text })}
          onClose={close}
        />
      )}
      {sheet === "play" && <PlayDialog view={view} onClose={close} />}
      {sheet === "deck" && <DeckDialog view={view} onClose={close} />}
      {typeof sheet === "number" && <SlotDialog view={view} index={sheet} open={setSheet} />}
      {sheet === "problems" && (
        <Dialog title={t("editor.first")} look="bz-wide-sheet" onClose={close}>
          <ProblemList problems={problems} onShow={showProblem} />
        </Dialog>
      )}
    </>
  );
}

/** Whether the board is narrow, by the same width as in the style sheets. @param {import("preact").RefObject<Element | null>} inside */
function useIsNarrow(inside) {
  useSize(inside);
  return Boolean(inside.current && boardOf(inside.current).clientWidth < 660);
}

/**
 * The digits pick a tool wherever on the board the focus is, so that the mouse can stay on the tree.
 * @param {import("preact").RefObject<Element | null>} inside @param {(place: number) => unknown} pick
 */
function useToolKeys(inside, pick) {
  useLayoutEffect(() => {
    const board = inside.current && boardOf(inside.current);
    /** @param {KeyboardEvent} event */
    const listen = (event) => {
      const plain = !(event.ctrlKey || event.metaKey || event.altKey || isInTextField(event));
      if (plain && /^[1-9]$/.test(event.key)) pick(Number(event.key) - 1);
    };
    board?.addEventListener("keydown", listen);
    return () => board?.removeEventListener("keydown", listen);
  });
}
