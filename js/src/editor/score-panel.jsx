// The score pad, with who would win if the game ended now.

import { usePage } from "../context.js";
import { flag } from "../parts/button.jsx";
import { Conditions } from "../table/conditions.jsx";
import { ScorePad } from "../table/score-pad.jsx";
import { standingText } from "../table/texts.js";
import { Rules } from "./players-panel.jsx";
import { Notes, ProblemList } from "./problems.jsx";

/** @param {import("./tabs.jsx").PanelProps} props */
export function ScorePanel({ view, showProblem }) {
  const page = usePage();
  const { table } = view;
  const problems = view.problems.filter((problem) => problem.affectsScore);
  const alone = table.players.length === 1;
  // A solo win takes a goal of each colour, so there is no verdict until the colours are chosen.
  const decided = !alone || (table.solo && !problems.some(({ part }) => part === "goals"));
  return (
    <>
      {decided && (
        <p class="bz-editor-result" role="status" data-lost={flag(table.winner === null)}>
          {standingText(page, table)}
          {!table.over && <small class="bz-small">{page.t("editor.if-ended")}</small>}
        </p>
      )}
      <ScorePad table={decided ? table : { ...table, winner: null }} still />
      {problems.length > 0 && <ProblemList problems={problems} onShow={showProblem} />}
      <Notes notes={view.draft.notes} />
      {alone && <Rules view={view} />}
      {decided && table.solo && <Conditions table={{ ...table, over: true }} solo={table.solo} />}
    </>
  );
}
