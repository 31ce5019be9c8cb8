// The lit cells of a tree. Pointing at one previews its move; the arrow keys go between them.

import { useState } from "preact/hooks";
import { useBoard } from "../context.js";
import { at, centre, outlines, same } from "../hex.js";
import { CellSprite } from "../parts/sprite.jsx";

/** @import { Cell, Target } from "../types.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const HEXAGON = outlines([[0, 0]]);

/** @param {number} gain */
export const signed = (gain) => (gain < 0 ? `−${-gain}` : `+${gain}`);

/**
 * @param {object} props
 * @param {Target[]} props.targets
 * @param {string} props.ghost The sprite that previews the move: a kind, or "prune".
 * @param {(cell: Cell) => string} [props.move] The text of the move that a click plays.
 * @param {string | null} [props.pointer]
 * @param {Cell | null} [props.held] A cell to preview whatever is pointed at.
 * @param {(cell: Cell, byTouch: boolean) => void} props.onChoose
 */
export function Cells({ targets, ghost, move, pointer, held, onChoose }) {
  const { kit, t, say } = useBoard();
  const [shown, setShown] = useState(/** @type {Cell | null} */ (null));
  const [touch, setTouch] = useState(false);
  const preview = targets.find(({ cell }) => same(cell, held ?? shown));
  const stop = preview ?? targets.find(({ cell }) => move?.(cell) === pointer) ?? targets[0];

  /** @param {KeyboardEvent & {currentTarget: SVGGElement}} event @param {Cell} cell */
  const onKeyDown = (event, cell) => {
    if ((event.key === "Enter" && !event.shiftKey) || event.key === " ") {
      onChoose(cell, false);
    } else if (event.key in ARROWS) {
      const next = event.currentTarget.parentNode?.children[towards(targets, cell, event.key)];
      if (next instanceof SVGElement) next.focus({ preventScroll: true });
    } else {
      return;
    }
    event.preventDefault();
  };

  /** @param {Target} target */
  const label = ({ cell, gain, removes }) => {
    const where = { row: cell[1], column: 2 * cell[0] + cell[1], gain: signed(gain) };
    return ghost in kit.kinds
      ? t("cell.place", { kind: say(kit.kinds[ghost].label), ...where })
      : t("cell.prune", { n: removes?.length ?? 1, ...where });
  };

  return (
    <g class={ghost === "prune" ? "bz-pruning" : undefined}>
      <g>
        {targets.map((target) => (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no button
          <g
            key={`${target.cell}`}
            class="bz-cell"
            transform={at(target.cell)}
            role="button"
            tabindex={target === stop ? 0 : -1}
            aria-label={label(target)}
            data-move={move?.(target.cell)}
            data-pointed={pointer && move?.(target.cell) === pointer ? "" : undefined}
            onPointerEnter={() => setShown(target.cell)}
            onPointerLeave={() => setShown(null)}
            onPointerDown={(event) => setTouch(event.pointerType === "touch")}
            onFocus={() => setShown(target.cell)}
            onBlur={() => setShown(null)}
            onKeyDown={(event) => onKeyDown(event, target.cell)}
            onClick={(event) => {
              event.stopPropagation();
              onChoose(target.cell, touch);
            }}
          >
            <path class="bz-cell-reach" d={HEXAGON} />
            <path class="bz-cell-face" d={HEXAGON} transform="scale(.86)" />
            {ghost === "prune" ? (
              <g transform="translate(11 -12)scale(.42)">
                <circle r="24" />
                <CellSprite name="prune" />
              </g>
            ) : (
              <circle r="2.5" />
            )}
          </g>
        ))}
      </g>
      {preview && (
        <g class="bz-preview">
          {preview.removes && <path class="bz-removed" d={outlines(preview.removes)} />}
          {preview.shades?.map((cell) => (
            <g key={`${cell}`} transform={at(cell)}>
              <path class="bz-shaded" d={HEXAGON} />
            </g>
          ))}
          <g transform={at(preview.cell)}>
            <CellSprite name={ghost} look="bz-ghost" />
            <g
              class="bz-gain"
              data-loss={preview.gain < 0 ? "" : undefined}
              transform="translate(17 -21)"
            >
              <rect x="-15" y="-10" width="30" height="20" rx="10" />
              <text y="4.5">{signed(preview.gain)}</text>
            </g>
          </g>
        </g>
      )}
    </g>
  );
}

/**
 * The index of the target that an arrow key leads to. Left and right go through them all in turn,
 * so that none is out of reach; up and down go to the nearest that way.
 * @param {Target[]} targets @param {Cell} from @param {string} key
 */
function towards(targets, from, key) {
  const [dx, dy] = ARROWS[key];
  const here = targets.findIndex(({ cell }) => same(cell, from));
  if (dx) return (here + dx + targets.length) % targets.length;
  const costs = targets.map(({ cell }) => {
    const [x, y] = [centre(cell).x - centre(from).x, centre(cell).y - centre(from).y];
    return y * dy > 0 ? Math.abs(y) + 2 * Math.abs(x) : Infinity;
  });
  return Math.min(...costs) < Infinity ? costs.indexOf(Math.min(...costs)) : here;
}
