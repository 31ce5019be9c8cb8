// The table, as games, lessons and reviews all lay it out.

import { useState } from "preact/hooks";
import { AnalysisBar } from "../analysis/bar.jsx";
import { usePage } from "../context.js";
import { flag } from "../parts/button.jsx";
import { Dialog } from "../parts/dialog.jsx";
import { LooseMarks } from "../widget/marks.jsx";
import { showsPlay } from "../widget/parts.js";
import { Conditions } from "./conditions.jsx";
import { GoalChoices } from "./goal-choice.jsx";
import { Goals } from "./goals.jsx";
import { Market } from "./market.jsx";
import { PlayerArea } from "./player-area.jsx";
import { Prompt } from "./prompt.jsx";
import { Following, Rivals } from "./rivals.jsx";
import { SideTabs } from "./side-tabs.jsx";
import { useTurn } from "./turn.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Cell, TableView } from "../client/protocol.js" */

/**
 * @param {object} props
 * @param {TableView} props.view
 * @param {string | null} [props.pointer] A move to point at.
 * @param {string[]} [props.show] The parts to draw, if not all.
 * @param {boolean} [props.tabbed] Whether a phone puts the side panels behind tabs, even with no market.
 * @param {Cell[]} [props.marks]
 * @param {import("./prompt.jsx").PromptContent | null} [props.prompt]
 * @param {ComponentChildren} [props.ending] Drawn in place of the market and the goals.
 * @param {ComponentChildren} [props.beside] Drawn below the market and the goals.
 * @param {ComponentChildren} [props.advice] Drawn above the table.
 * @param {import("../client/protocol.js").Said} [props.hint] The reason for the move that is pointed at.
 * @param {ComponentChildren} [props.drawer] Drawn beside the tree.
 * @param {boolean} [props.still] Whether the trees are only shown, as in a replay.
 * @param {boolean} [props.following] Whether a person at another device is in the middle of a turn.
 * @param {(seat: number) => ComponentChildren} [props.extras] Drawn below an enlarged rival.
 */
export function Table({
  view,
  pointer = null,
  show,
  tabbed,
  marks,
  prompt,
  ending,
  beside,
  advice,
  hint,
  drawer,
  still,
  following,
  extras,
}) {
  const { table } = view;
  const { solo } = table;
  const { host, t } = usePage();
  const [opened, open] = useState("");
  const turn = useTurn(view, pointer);
  /** @param {string} part */
  const shows = (part) => [show, host.parts].every((parts) => !parts || parts.includes(part));
  // With no session, nobody is asked to move.
  const prompts = showsPlay(host) && Boolean(prompt || !host.actions);
  const deciding = showsPlay(host) && table.moves?.goalChoices.length ? table.moves : null;
  /** @type {Record<string, () => ComponentChildren>} */
  const panels = {};
  if (!ending && shows("goals") && table.goals.length > 0)
    panels.goals = () => <Goals key="goals" table={table} />;
  if (shows("conditions") && solo)
    panels.conditions = () => <Conditions key="solo" table={table} solo={solo} />;
  if (shows("rivals") && table.players.length > 1)
    panels.rivals = () => <Rivals key="rivals" view={view} extras={extras} />;
  // A lesson without the market has room for what it does show, and an ending may scroll.
  const tabs = !ending && (tabbed || shows("market")) ? Object.keys(panels).join(" ") : "";
  const side = [
    ending || (shows("market") && <Market key="market" table={table} turn={turn} />),
    deciding && <GoalChoices key="choices" moves={deciding} turn={turn} deck={table.deck} />,
    ...Object.values(panels).map((draw) => draw()),
    beside,
  ];
  return (
    <>
      {prompts && <Prompt table={table} turn={turn} content={prompt} hint={hint} />}
      {still && <LooseMarks />}
      {advice}
      <AnalysisBar listed={still} />
      <div
        class="bz-table"
        data-deciding={flag(deciding)}
        data-drawer={flag(drawer)}
        data-tabs={flag(tabs)}
      >
        {side.some(Boolean) && <div class="bz-side">{side}</div>}
        <div class="bz-main">
          <PlayerArea
            view={view}
            still={still}
            seat={table.seat}
            turn={turn}
            shows={shows}
            marks={marks}
            tabs={
              tabs && (
                <>
                  <SideTabs parts={tabs} open={open} />
                  {following && <Following view={view} onClick={() => open("rivals")} />}
                </>
              )
            }
          />
        </div>
        {drawer}
      </div>
      {tabs && opened in panels && (
        <Dialog title={t(`tab.${opened}`)} look="bz-side-sheet" onClose={() => open("")}>
          {panels[opened]()}
        </Dialog>
      )}
    </>
  );
}
