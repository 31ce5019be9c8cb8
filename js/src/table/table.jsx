// The table, as games, lessons and reviews all lay it out.

import { flag } from "../parts/button.jsx";
import { Bench } from "./bench.jsx";
import { Conditions } from "./conditions.jsx";
import { Dilemmas } from "./dilemma.jsx";
import { Goals } from "./goals.jsx";
import { Market } from "./market.jsx";
import { Prompt } from "./prompt.jsx";
import { Rivals } from "./rivals.jsx";
import { useTurn } from "./turn.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Cell, TableView } from "../types.js" */

/**
 * @param {object} props
 * @param {TableView} props.view
 * @param {string | null} [props.pointer] A move to point at.
 * @param {string[]} [props.show] The parts to draw, if not all.
 * @param {Cell[]} [props.marks]
 * @param {import("./prompt.jsx").Call | null} [props.call]
 * @param {ComponentChildren} [props.ending] In place of the market and the goals.
 * @param {ComponentChildren} [props.advice] Above the table.
 * @param {import("../types.js").Said} [props.hint] The reason for the move that is pointed at.
 * @param {ComponentChildren} [props.drawer] Beside the tree.
 */
export function Table({ view, pointer = null, show, marks, call, ending, advice, hint, drawer }) {
  const { table } = view;
  const turn = useTurn(view, pointer);
  /** @param {string} part */
  const shows = (part) => !show || show.includes(part);
  const deciding = table.offer?.dilemmas.length ? table.offer : null;
  const side = [
    ending || (shows("market") && <Market key="market" table={table} turn={turn} />),
    deciding && <Dilemmas key="dilemmas" offer={deciding} turn={turn} deck={table.deck} />,
    !ending && shows("goals") && table.goals.length > 0 && <Goals key="goals" table={table} />,
    shows("conditions") && table.solo && <Conditions key="solo" table={table} solo={table.solo} />,
    shows("rivals") && table.players.length > 1 && <Rivals key="rivals" table={table} />,
  ];
  return (
    <>
      <Prompt table={table} turn={turn} call={call} hint={hint} />
      {advice}
      <div class="bz-table" data-deciding={flag(deciding)} data-drawer={flag(drawer)}>
        {side.some(Boolean) && <div class="bz-side">{side}</div>}
        <div class="bz-main">
          <Bench table={table} seat={table.seat} turn={turn} shows={shows} marks={marks} />
        </div>
        {drawer}
      </div>
    </>
  );
}
