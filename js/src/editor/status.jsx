// The editor's line of advice, with the buttons that get a hint or start a game.

import { useMemo } from "preact/hooks";
import { usePage } from "../context.js";
import { Action } from "../parts/button.jsx";
import { same } from "../table/hex.js";
import { hintText } from "../table/texts.js";
import { goalsNote } from "./dialogs.jsx";
import { REMOVE } from "./grid.jsx";
import { reopen, useKeptTable } from "./keeping.jsx";
import { keptTables } from "./kept-tables.js";

/** @import { Cell, EditorView } from "../client/protocol.js" */

/**
 * @param {object} props
 * @param {EditorView} props.view
 * @param {string} props.tab
 * @param {string} props.tool
 * @param {Cell | null} props.edited The cell that was tapped last.
 * @param {() => void} props.onHint
 * @param {() => void} props.onPlay
 */
export function Status({ view, tab, tool, edited, onHint, onPlay }) {
  const page = usePage();
  const { t, say } = page;
  const { draft, table, hint, faults } = view;
  const unkept = useKeptTable(view);
  const offersLast = draft.blank && !view.canUndo;
  const last = useMemo(() => (offersLast ? keptTables()[0] : undefined), [offersLast]);

  if (hint) {
    const mover = table.players.length > 1 && say(table.players[table.mover].name);
    return (
      <div class="bz-prompt bz-editor-hint">
        <p role="status">
          {mover && <strong class="bz-name bz-clip">{mover}</strong>}
          {mover && " · "}
          <strong>
            {hint.move === "done" ? t("editor.hint-done") : hintText(page, hint.move)}
          </strong>{" "}
          <span class="bz-advice">{say(hint.reason)}</span> {goalsNote(page, view)}
        </p>
        <div class="bz-buttons">
          <Action action="follow-hint" look="bz-primary" />
          <Action action="play-from-here" onClick={onPlay} />
        </div>
      </div>
    );
  }

  const fault = faults.length === 1 ? faults[0] : faults.find(({ cell }) => same(cell, edited));
  let text = t(tool === REMOVE ? "editor.removing" : "editor.placing");
  if (tab !== "tree") text = t(`editor.about-${tab}`);
  else if (fault) text = t("editor.fault", { why: say(fault.why) });
  else if (faults.length) text = t("editor.faults", { n: faults.length });
  else if (view.withering.length) text = t("editor.withering");
  if (draft.unnamed) text = t("editor.name-new-cards", { n: draft.unnamed });
  if (last) text = t("editor.last-table", { time: page.date(last.time) });
  return (
    <div class="bz-prompt">
      <p role="status">
        {text} {unkept && <strong>{t("editor.unkept")}</strong>}
      </p>
      <div class="bz-buttons">
        {last ? (
          <Action action="reopen-table" look="bz-primary" onClick={() => reopen(page, last)} />
        ) : (
          <>
            <Action action="hint" onClick={onHint} />
            <Action action="play-from-here" onClick={onPlay} />
          </>
        )}
      </div>
    </div>
  );
}
