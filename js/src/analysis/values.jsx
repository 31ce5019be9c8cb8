// What each move is worth, written on its card, tile, button or cell.

import { useEffect, useRef, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { flag } from "../parts/button.jsx";
import { at } from "../table/hex.js";
import { Mark } from "../widget/marks.jsx";
import { cellOfOption, optionFor, placedKind, useAnalysis, usePointedMove } from "./options.js";

/** @import { AnalysisView, OptionView } from "../client/protocol.js" */

/** @param {AnalysisView} analysis @param {OptionView} option */
const marks = ({ quality, played }, { move, best }) => ({
  "data-valued": move,
  "data-best": flag(best),
  "data-played": flag(move === played),
  "data-rough": flag(quality === "rough" || quality === "guessed"),
});

/**
 * With the start of a move, such as "place leaf", it is the best of those. A notebook's own mark
 * takes its place.
 * @param {{move: string, brief?: boolean}} props
 */
export function Value({ move, brief }) {
  const analysis = useAnalysis();
  const option = optionFor(analysis, move);
  if (usePage().host.marks?.get(move)) return <Mark move={move} />;
  if (!analysis || !option) return null;
  return (
    <span class="bz-value" {...marks(analysis, option)}>
      <strong>{option.points}</strong> {!brief && option.chance && <span>{option.chance}</span>}
    </span>
  );
}

/** The values of placing one kind of tile, and of pruning, drawn over a tree in its units. @param {{kind?: string}} props */
export function CellValues({ kind }) {
  const analysis = useAnalysis();
  if (!analysis) return null;
  const options = analysis.options.filter(
    ({ move }) => move.startsWith(`place ${kind} `) || move.startsWith("prune"),
  );
  return (
    <g class="bz-cell-values">
      {options.map((option) => (
        <g
          key={option.move}
          transform={at(cellOfOption(option) || [0, 0])}
          {...marks(analysis, option)}
        >
          <rect x="-18" y="-10.5" width="36" height="21" rx="7" />
          <text y="6">{option.points}</text>
        </g>
      ))}
    </g>
  );
}

/** The cells' values in a replay, for the kind of tile that was last pointed at, or played, or is best. */
export function ReplayCellValues() {
  const analysis = useAnalysis();
  const layer = useRef(/** @type {SVGGElement | null} */ (null));
  const pointed = placedKind(usePointedMove(layer));
  const [kept, keep] = useState(/** @type {string | undefined} */ (undefined));
  useEffect(() => void (pointed && keep(pointed)), [pointed]);
  useEffect(() => keep(undefined), [analysis]);
  const usual = placedKind(analysis?.played) ?? placedKind(optionFor(analysis, "place")?.move);
  return (
    <g ref={layer} class="bz-replay-values">
      <CellValues kind={kept ?? usual} />
    </g>
  );
}
