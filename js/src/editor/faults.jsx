// The tiles that break a rule. Each has a sign that gives its reason on hover, focus or tap.

import { usePage } from "../context.js";
import { tip } from "../parts/tooltip.jsx";
import { at, outlines } from "../table/hex.js";

/** @param {{faults: import("../client/protocol.js").TileFault[]}} props */
export function Faults({ faults }) {
  const { say } = usePage();
  return (
    <g>
      <path class="bz-marks" d={outlines(faults.map(({ cell }) => cell))} />
      {faults.map(({ cell, why }) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button
        <g
          key={`${cell}`}
          class="bz-info bz-fault"
          // Within its own cell, so that it takes no tap that was meant for a neighbour.
          transform={`${at(cell)}translate(0 -15)`}
          role="button"
          // The keyboard finds the reason in the cell's own name.
          tabindex={-1}
          aria-label={say(why)}
          data-fault={`${cell}`}
          {...tip("", say(why))}
        >
          <circle r="6.5" />
          <path d="M0-3.3v3.3M0 3.2v.1" />
        </g>
      ))}
    </g>
  );
}
