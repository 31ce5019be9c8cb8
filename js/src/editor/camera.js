// Which part of the grid the editor shows. A point p of the tree is drawn at p * scale + (x, y).

import { cellAt, centre, widened } from "../table/hex.js";

/** @import { Cell } from "../client/protocol.js" */

/** @typedef {{x: number, y: number, scale: number}} Camera */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number}} Size */

// The part of the grid around the pot that the trees of real games fill.
const USUAL_BOX = { left: -270, right: 310, top: -262, bottom: 124 };
const POT_BOX = { left: -100, right: 140, top: -60, bottom: 124 };
// A cell is 40 units wide, so at this scale a finger has 32 px to hit.
const FINGER_SCALE = 0.8;
const SCALES = { least: 0.3, most: 2 };
// The distance from a cell's centre to just beyond its edge.
const MARGIN = 26;
// A fitted tree has a free row above and below it.
const ROW = centre([0, -1]).y;

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * A camera that shows these cells, and as much of the usual room as keeps cells large enough to tap.
 * @param {Cell[]} cells @param {Size} size @returns {Camera}
 */
export function fitted(cells, { width, height }) {
  /** @param {typeof POT_BOX} box */
  const scaleFor = (box) =>
    Math.min(width / (box.right - box.left), height / (box.bottom - box.top));
  const [needed, usual] = [POT_BOX, USUAL_BOX].map((box) =>
    widened(box, cells, { x: MARGIN, y: MARGIN + ROW }),
  );
  const wanted = Math.min(scaleFor(needed), Math.max(scaleFor(usual), FINGER_SCALE));
  const scale = clamp(wanted, SCALES.least, SCALES.most);
  const across = wanted > scaleFor(usual) ? needed : usual;
  return {
    scale,
    x: width / 2 - (scale * (across.left + across.right)) / 2,
    y: height - scale * needed.bottom,
  };
}

/** Zooms, and draws at `to` what was at `from`. @param {Camera} camera @param {number} factor @param {Point} from @param {Point} to @returns {Camera} */
function carried({ x, y, scale }, factor, from, to) {
  const by = clamp(scale * factor, SCALES.least, SCALES.most) / scale;
  return { scale: scale * by, x: to.x + (x - from.x) * by, y: to.y + (y - from.y) * by };
}

/** Zooms about the middle of the view. @param {Camera} camera @param {number} factor @param {Size} size */
export function zoomed(camera, factor, { width, height }) {
  const middle = { x: width / 2, y: height / 2 };
  return carried(camera, factor, middle, middle);
}

/** Follows one finger's drag, or two fingers' pinch. @param {Camera} camera @param {Point[]} before @param {Point[]} after */
export function followed(camera, before, after) {
  const [from, to] = [before, after].map(([a, b = a]) => ({
    x: (a.x + b.x) / 2,
    y: (a.y + b.y) / 2,
    span: Math.hypot(a.x - b.x, a.y - b.y),
  }));
  return carried(camera, from.span ? to.span / from.span : 1, from, to);
}

/** Moves the camera just enough to show a cell whole. @param {Camera} camera @param {Cell} cell @param {Size} size @returns {Camera} */
export function showing({ x, y, scale }, cell, { width, height }) {
  const point = centre(cell);
  return {
    scale,
    x: clamp(x, (MARGIN - point.x) * scale, width - (MARGIN + point.x) * scale),
    y: clamp(y, (MARGIN - point.y) * scale, height - (MARGIN + point.y) * scale),
  };
}

/** The cells that are in view, wholly or in part, from the top row down. @param {Camera} camera @param {Size} size */
export function cellsInView({ x, y, scale }, { width, height }) {
  const [left, right] = [-x / scale - MARGIN, (width - x) / scale + MARGIN];
  const [top, bottom] = [cellAt(0, -y / scale)[1] + 1, cellAt(0, (height - y) / scale)[1] - 1];
  /** @type {Cell[]} */
  const cells = [];
  for (let r = top; r >= bottom; r--) {
    const level = centre([0, r]).y;
    for (let q = cellAt(left, level)[0]; q <= cellAt(right, level)[0]; q++) cells.push([q, r]);
  }
  return cells;
}

/** The cell that an arrow key leads to. Up and down zigzag, to keep to one column. @param {Cell} cell @param {string} key @returns {Cell | undefined} */
export function afterArrow([q, r], key) {
  const odd = r & 1;
  /** @type {Record<string, Cell>} */
  const cells = {
    ArrowLeft: [q - 1, r],
    ArrowRight: [q + 1, r],
    ArrowUp: [q - odd, r + 1],
    ArrowDown: [q + 1 - odd, r - 1],
  };
  return cells[key];
}
