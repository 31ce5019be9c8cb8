// The large tree: fitted to its room, with the cells that can be clicked.

import { useMemo, useRef } from "preact/hooks";
import { useSize } from "../browser/use-size.js";
import { usePage } from "../context.js";
import { flag } from "../parts/button.jsx";
import { memo } from "../parts/memo.js";
import { markedCells } from "../widget/marks.jsx";
import { around, cellAt, outlines, widened } from "./hex.js";
import { cellsOf, TreeShapes, useTreeLabel } from "./tree.jsx";
import { PotLines, RefusalBubble } from "./tree-marks.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Cell, Scene } from "../client/protocol.js" */

// A young tree is drawn no larger than this, so that it needn't shrink with each tile.
const SMALLEST_BOX = { left: -130, right: 170, top: -150, bottom: 86 };
// From a tile's centre to the far side of its neighbours, and of the gain shown on one.
const REACH = { x: 72, y: 66 };
const MARK_REACH = { x: 28, y: 28 };

/**
 * @param {object} props
 * @param {Scene} props.scene
 * @param {boolean} props.growing Whether to leave room for more tiles.
 * @param {boolean} props.lines Whether to draw the pot's side lines and base line.
 * @param {boolean} [props.away] Whether it is out of sight, and only kept ready.
 * @param {Cell | null} [props.newest]
 * @param {Cell[]} [props.marks]
 * @param {boolean} [props.main] Whether it is the tree that a notebook marks, and hears clicks on.
 * @param {boolean} [props.grid] Whether to draw the empty cells round the tree.
 * @param {(cell: Cell) => void} [props.onCell] Called for a click that no child takes.
 * @param {ComponentChildren} [props.children] Drawn over the tree, in its units.
 */
function FittedTree(props) {
  const { scene, growing, lines, newest, marks = [], main, grid, onCell, children } = props;
  const { assets, client, host, mirrored } = usePage();
  const room = useRef(/** @type {HTMLDivElement | null} */ (null));
  const camera = useRef(/** @type {SVGGElement | null} */ (null));
  const size = useSize(room);
  const fitting = fit(scene, growing, size, main ? [...marks, ...markedCells(host)] : marks);
  const { scale, x: fromLeft, y } = fitting;
  const [x, across] = mirrored ? [size.width - fromLeft, -scale] : [fromLeft, scale];
  const empty = useMemo(
    () => (grid ? outlines(emptyCells(scene, assets.pot)) : ""),
    [scene, assets, grid],
  );
  const label = useTreeLabel(scene);

  /** @param {MouseEvent} event */
  const onClick = ({ clientX, clientY, detail }) => {
    if (detail > 1) return; // the first half of a double click has filled the cell
    const matrix = camera.current?.getScreenCTM()?.inverse();
    const point = new DOMPoint(clientX, clientY).matrixTransform(matrix);
    const cell = cellAt(point.x, point.y);
    if (main) host.onCell?.(cell);
    onCell?.(cell);
  };

  const refused = onCell && client.notice?.cell;
  return (
    <div ref={room} class="bz-tree-view" data-away={flag(props.away)}>
      {size.width > 0 && (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has the cells themselves
        // biome-ignore lint/a11y/useSemanticElements: a fieldset can't be drawn in
        <svg role="group" aria-label={label} onClick={onClick}>
          <g
            ref={camera}
            class="bz-camera"
            style={`transform:translate(${x}px,${y}px) scale(${across},${scale})`}
          >
            {lines && <PotLines />}
            {grid && <path class="bz-grid" d={empty} />}
            <TreeShapes scene={scene} newest={newest} />
            {marks.length > 0 && <path class="bz-marks" d={outlines(marks)} />}
            {children}
            {refused && <path class="bz-refused" d={outlines([refused])} />}
          </g>
        </svg>
      )}
      {refused && <RefusalBubble notice={client.notice} camera={fitting} size={size} />}
    </div>
  );
}

export const TreeView = memo(FittedTree);

/** @param {Scene} scene @param {boolean} growing @param {{width: number, height: number}} size @param {Cell[]} marks */
function fit(scene, growing, { width, height }, marks) {
  const [boxX, boxY, boxWidth, boxHeight] = scene.box;
  const drawn = {
    left: boxX - 12,
    right: boxX + boxWidth + 12,
    top: boxY - 8,
    bottom: boxY + boxHeight + 5,
  };
  // A withered tile has left the tree, but its mark stays in the picture.
  const box = widened(
    growing ? widened(SMALLEST_BOX, cellsOf(scene), REACH) : drawn,
    marks,
    MARK_REACH,
  );
  box.top = Math.min(box.top, SMALLEST_BOX.top);
  const scale = Math.min(width / (box.right - box.left), height / (box.bottom - box.top));
  return {
    scale,
    x: width / 2 - (scale * (box.left + box.right)) / 2,
    y: height - scale * box.bottom,
  };
}

/** The empty cells next to a tile. @param {Scene} scene @param {Cell[]} pot */
function emptyCells(scene, pot) {
  const taken = cellsOf(scene);
  const cells = new Map(taken.flatMap(around).map((cell) => [`${cell}`, cell]));
  for (const cell of [...taken, ...pot]) cells.delete(`${cell}`);
  return [...cells.values()];
}
