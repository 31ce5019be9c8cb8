// What games, reviews and the editor all draw over a tree.

import { usePage } from "../context.js";
import { flag } from "../parts/button.jsx";
import { centre, outlines } from "./hex.js";

/** @import { Cell } from "../client/protocol.js" */

/** @param {number} gain */
export const signed = (gain) => (gain < 0 ? `−${-gain}` : `+${gain}`);

/** The pot's side lines and base line. */
export function PotLines() {
  const { left, right, base } = usePage().assets.lines;
  return <path class="bz-lines" d={`M${left}-999v1998M${right}-999v1998M-999 ${base}h1998`} />;
}

/** The cells on which a move is legal. @param {{cells: Cell[]}} props */
export function CellFaces({ cells }) {
  return <path class="bz-cell-face" d={outlines(cells, 0.86)} />;
}

/** What a move would score, at the corner of its cell. @param {{gain: number}} props */
export function GainBadge({ gain }) {
  return (
    <g class="bz-gain" data-loss={flag(gain < 0)} transform="translate(17 -21)">
      <rect x="-15" y="-10" width="30" height="20" rx="10" />
      <text y="4.5">{signed(gain)}</text>
    </g>
  );
}

/**
 * Why a click on a cell was refused, beside that cell.
 * @param {object} props
 * @param {import("../client/client.js").Notice | null} props.notice
 * @param {{x: number, y: number, scale: number}} props.camera The camera, before any mirroring.
 * @param {{width: number, height: number}} props.size The tree's room.
 */
export function RefusalBubble({ notice, camera, size }) {
  const { mirrored, say } = usePage();
  if (!notice?.cell) return null;
  const { scale } = camera;
  const point = centre(notice.cell);
  const [x, y] = [camera.x + scale * point.x, camera.y + scale * point.y];
  return (
    <div
      class="bz-bubble"
      data-below={flag(y < size.height / 3)}
      style={`--x:${mirrored ? size.width - x : x}px;--y:${y}px;--reach:${scale * 26}px`}
    >
      <span>{say(notice.text)}</span>
    </div>
  );
}
