// Keeping the editor's table in the browser, and offering the kept ones again.

import { useLayoutEffect, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { Action, flag } from "../parts/button.jsx";
import { forgetTable, keepTable, keptTables } from "./kept-tables.js";

/** @import { Page } from "../context.js" */
/** @import { EditorView } from "../client/protocol.js" */
/** @import { KeptTable } from "./kept-tables.js" */

/** @param {EditorView} view @returns {boolean} Whether the browser has refused to keep it. */
export function useKeptTable({ draft, table }) {
  const { id, text, names, edited, blank } = draft;
  const [refused, setRefused] = useState(false);
  // A layout effect, since the board may have left the page by the next paint.
  useLayoutEffect(() => {
    if (!edited || blank) return;
    const totals = table.players.map(({ score }) => score.total ?? 0);
    setRefused(!keepTable({ id, text, names, totals, time: Date.now() }));
  }, [id, text, names, edited]);
  return refused;
}

/** @param {Page} page @param {KeptTable} kept */
export const reopen = ({ send }, { text, names }) => send({ do: "paste", text, names });

/** A kept table's title, such as "Mei 73 · Jo 72 points". @param {Page} page @param {KeptTable} kept */
function summary({ t }, { names, totals }) {
  const last = totals.length - 1;
  return totals
    .map((n, seat) =>
      `${names[seat] ?? ""} ${seat === last ? t("editor.points", { n }) : n}`.trim(),
    )
    .join(" · ");
}

/** A deleted table stays in the list while it is open, so that a slip can be undone. @param {{shownId: string, onOpen: () => void}} props */
export function KeptTables({ shownId, onOpen }) {
  const page = usePage();
  const { t } = page;
  const [kept] = useState(keptTables);
  const [deleted, setDeleted] = useState(/** @type {KeptTable[]} */ ([]));
  const others = kept.filter(({ id }) => id !== shownId);
  if (!others.length) return null;
  /** @param {KeptTable} table */
  const toggle = (table) => {
    const isDeleted = deleted.includes(table);
    if (isDeleted) keepTable(table);
    else forgetTable(table.id);
    setDeleted(isDeleted ? deleted.filter((one) => one !== table) : [...deleted, table]);
  };
  return (
    <div class="bz-editor-kept">
      <h4 class="bz-label">{t("editor.kept")}</h4>
      {others.map((table) => (
        <div key={table.id} class="bz-editor-line">
          <button
            type="button"
            class="bz-option"
            data-action="reopen-table"
            data-deleted={flag(deleted.includes(table))}
            onClick={() => {
              onOpen();
              reopen(page, table);
            }}
          >
            <strong class="bz-clip">{summary(page, table)}</strong>
            <span class="bz-small">{page.date(table.time)}</span>
          </button>
          <Action
            action={deleted.includes(table) ? "restore-table" : "forget-table"}
            glyph={deleted.includes(table) ? "undo" : "discard"}
            onClick={() => toggle(table)}
          />
        </div>
      ))}
    </div>
  );
}
