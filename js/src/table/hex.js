// Where cells are in a tree's picture. The units are those of bonsai_widget/art.

/** @import { Cell } from "../client/protocol.js" */
/** @typedef {{left: number, right: number, top: number, bottom: number}} Box */

const WIDTH = 40;
const ROW = 34.64;

/** @type {Cell[]} */
const AROUND = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

/** @param {Cell} cell */
export const centre = ([q, r]) => ({ x: (WIDTH / 2) * (2 * q + r), y: -ROW * r });

/** @param {Cell} cell @returns {Cell[]} */
export const around = ([q, r]) => AROUND.map(([dq, dr]) => [q + dq, r + dr]);

/** @param {Cell | null | undefined} a @param {Cell | null | undefined} b */
export const same = (a, b) => Boolean(a && b && a[0] === b[0] && a[1] === b[1]);

/** @param {string} name Such as "0,1", as moves and `data-cell` have it. */
export const parseCell = (name) => /** @type {Cell} */ (name.split(",").map(Number));

/** The cell whose shape an event came from. @param {Event} event */
export function cellOfEvent({ target }) {
  const name = /** @type {SVGElement} */ (target).dataset.cell;
  return name ? parseCell(name) : null;
}

/** A cell's place for a screen reader. Columns are half cells from the bud, to the right as drawn. @param {Cell} cell @param {boolean} mirrored */
export const columnOf = ([q, r], mirrored) => (mirrored ? -1 : 1) * (2 * q + r);

/** The cell that a point lies in. @param {number} x @param {number} y @returns {Cell} */
export function cellAt(x, y) {
  const r = Math.round(-y / ROW) + 0; // never -0
  /** @type {Cell} */
  const guess = [Math.round(x / WIDTH - r / 2) + 0, r];
  /** @param {Cell} cell */
  const distance = (cell) => Math.hypot(centre(cell).x - x, centre(cell).y - y);
  return around(guess).reduce(
    (best, cell) => (distance(cell) < distance(best) ? cell : best),
    guess,
  );
}

/** @type {Map<string, string>} */
const drawn = new Map();

/** A path round a cell. @param {Cell} cell */
export function outline(cell, size = 1) {
  const key = `${cell} ${size}`;
  let path = drawn.get(key);
  if (!path) {
    const { x, y } = centre(cell);
    const [across, down] = [20 * size, 11.55 * size];
    const rightSide = [across, down, 0, 2 * down, -across, down];
    const corners = [x, y - 2 * down, ...rightSide, -across, -down, 0, -2 * down];
    const [left, top, ...steps] = corners.map((length) => +length.toFixed(2));
    path = `M${left} ${top}l${steps.join(" ")}z`;
    drawn.set(key, path);
  }
  return path;
}

/** One path round each of some cells. @param {Cell[]} cells */
export const outlines = (cells, size = 1) => cells.map((cell) => outline(cell, size)).join("");

/** The transform that puts a shape on a cell. @param {Cell} cell */
export const at = (cell) => `translate(${centre(cell).x} ${centre(cell).y.toFixed(1)})`;

/** A box, grown to hold some cells with a margin round their centres. @param {Box} box @param {Cell[]} cells @param {{x: number, y: number}} margin @returns {Box} */
export function widened(box, cells, margin) {
  const points = cells.map(centre);
  return {
    left: Math.min(box.left, ...points.map(({ x }) => x - margin.x)),
    right: Math.max(box.right, ...points.map(({ x }) => x + margin.x)),
    top: Math.min(box.top, ...points.map(({ y }) => y - margin.y)),
    bottom: Math.max(box.bottom, ...points.map(({ y }) => y + margin.y)),
  };
}
