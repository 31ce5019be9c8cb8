// The lit cells of a tree. Pointing at one previews its move; the arrow keys go between them.

import { useRef, useState } from "preact/hooks";
import { CellValues } from "../analysis/values.jsx";
import { activates } from "../browser/keyboard.js";
import { usePage } from "../context.js";
import { flag } from "../parts/button.jsx";
import { memo } from "../parts/memo.js";
import { CellSprite } from "../parts/sprite.jsx";
import { at, cellOfEvent, centre, columnOf, outline, outlines, same } from "./hex.js";
import { CellFaces, GainBadge, signed } from "./tree-marks.jsx";

/** @import { Cell, Target } from "../client/protocol.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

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
  const [shown, setShown] = useState(/** @type {Cell | null} */ (null));
  const { host, mirrored } = usePage();
  const touch = useRef(false);
  const preview = targets.find(({ cell }) => same(cell, held ?? shown));
  const stop = preview ?? targets.find(({ cell }) => move?.(cell) === pointer) ?? targets[0];

  /** @type {typeof onChoose} */
  const choose = (cell, byTouch) => {
    host.onCell?.(cell);
    onChoose(cell, byTouch);
  };

  /** @param {KeyboardEvent & {currentTarget: SVGGElement}} event */
  const onKeyDown = (event) => {
    if (activates(event)) {
      choose(cellOf(event), false);
    } else if (event.key in ARROWS) {
      const next =
        event.currentTarget.children[towards(targets, cellOf(event), event.key, mirrored)];
      if (next instanceof SVGElement) next.focus({ preventScroll: true });
    } else {
      return;
    }
    event.preventDefault();
  };

  return (
    <g class={ghost === "prune" ? "bz-pruning" : undefined}>
      <Lights targets={targets} pruning={ghost === "prune"} />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it listens for the cells within */}
      <g
        onPointerOver={(event) => setShown(cellOf(event))}
        onPointerLeave={() => setShown(null)}
        onPointerDown={(event) => (touch.current = event.pointerType === "touch")}
        onFocusIn={(event) => setShown(cellOf(event))}
        onFocusOut={() => setShown(null)}
        onKeyDown={onKeyDown}
        onClick={(event) => {
          event.stopPropagation();
          choose(cellOf(event), touch.current);
        }}
      >
        {targets.map((target) => (
          <LitCell
            key={`${target.cell}`}
            q={target.cell[0]}
            r={target.cell[1]}
            gain={target.gain}
            removes={target.removes.length}
            ghost={ghost}
            move={move?.(target.cell)}
            stop={target === stop}
            pointed={Boolean(pointer) && move?.(target.cell) === pointer}
          />
        ))}
      </g>
      <CellValues kind={ghost} />
      {preview && (
        <g class="bz-preview">
          {preview.removes.length > 0 && <path class="bz-removed" d={outlines(preview.removes)} />}
          {preview.shades.length > 0 && <path class="bz-shaded" d={outlines(preview.shades)} />}
          <g transform={at(preview.cell)}>
            <CellSprite name={ghost} look="bz-ghost" />
            <GainBadge gain={preview.gain} />
          </g>
        </g>
      )}
    </g>
  );
}

/** The cells' visible shapes. They are merged into few paths, since most clicks change them all. @param {{targets: Target[], pruning: boolean}} props */
function Lights({ targets, pruning }) {
  const cells = targets.map(({ cell }) => cell);
  const dots = cells.map(centre).map(({ x, y }) => `M${x} ${y}h0`);
  return (
    <g class="bz-lights">
      <CellFaces cells={cells} />
      {pruning ? (
        cells.map((cell) => (
          <g key={`${cell}`} transform={`${at(cell)}translate(11 -12)scale(.42)`}>
            <circle r="24" />
            <CellSprite name="prune" />
          </g>
        ))
      ) : (
        <path class="bz-cell-dot" d={dots.join("")} />
      )}
    </g>
  );
}

/** The cell that an event came from. The listening group holds only cells. @param {Event} event */
const cellOf = (event) => /** @type {Cell} */ (cellOfEvent(event));

const LitCell = memo(
  /** @param {{q: number, r: number, gain: number, removes: number, ghost: string, move?: string, stop: boolean, pointed: boolean}} props */
  ({ q, r, gain, removes, ghost, move, stop, pointed }) => {
    const { assets, mirrored, t, say } = usePage();
    const where = { row: r, column: columnOf([q, r], mirrored), gain: signed(gain) };
    const label =
      ghost in assets.kinds
        ? t("cell.place", { kind: say(assets.kinds[ghost].label), ...where })
        : t("cell.prune", { n: removes, ...where });
    return (
      // biome-ignore lint/a11y/useSemanticElements: SVG has no button
      <path
        class="bz-cell"
        d={outline([q, r], 0.96)}
        role="button"
        tabindex={stop ? 0 : -1}
        aria-label={label}
        data-cell={`${q},${r}`}
        data-move={move}
        data-pointed={flag(pointed)}
      />
    );
  },
);

/**
 * The index of the target that an arrow key leads to. Left and right go through them all in turn,
 * so that none is out of reach; up and down go to the nearest that way.
 * @param {Target[]} targets @param {Cell} from @param {string} key @param {boolean} mirrored
 */
function towards(targets, from, key, mirrored) {
  const [dx, dy] = ARROWS[key];
  const here = targets.findIndex(({ cell }) => same(cell, from));
  if (dx) return (here + (mirrored ? -dx : dx) + targets.length) % targets.length;
  const costs = targets.map(({ cell }) => {
    const [x, y] = [centre(cell).x - centre(from).x, centre(cell).y - centre(from).y];
    return y * dy > 0 ? Math.abs(y) + 2 * Math.abs(x) : Infinity;
  });
  return Math.min(...costs) < Infinity ? costs.indexOf(Math.min(...costs)) : here;
}
