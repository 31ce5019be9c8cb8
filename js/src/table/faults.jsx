// The tiles that break a rule. Each has a sign that gives its reason on hover, focus or tap.

import { usePage } from "../context.js";
import { at, outline } from "../hex.js";
import { tip } from "../parts/tooltip.jsx";

/** @param {{faults: import("../client/protocol.js").TileFault[]}} props */
export function Faults({ faults }) {
  const { client, say } = usePage();
  // The tooltip takes the place of any note at a cell, which it could cover.
  const dropNote = () => client.notice?.cell && client.tell(null);
  return (
    <g onPointerMove={dropNote} onPointerDown={dropNote}>
      {faults.map(({ cell, why }) => (
        <path key={`${cell}`} class="bz-marks bz-faulty" d={outline(cell)} {...tip("", say(why))} />
      ))}
      {faults.map(({ cell, why }) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button
        <g
          key={`sign ${cell}`}
          class="bz-info bz-fault"
          transform={`${at(cell)}translate(-11 -12)`}
          role="button"
          tabindex={0}
          aria-label={say(why)}
          data-fault={`${cell}`}
          {...tip("", say(why))}
          // A tap on the sign only explains; one on the tile still edits it.
          onClick={(event) => event.stopPropagation()}
        >
          <circle r="8" />
          <path d="M0-4v4.2M0 3.9v.1" />
        </g>
      ))}
    </g>
  );
}
