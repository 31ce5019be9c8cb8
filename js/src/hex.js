// Where cells are in a tree's picture. The units are those of bonsai_widget/art.

/** @import { Cell } from "./types.js" */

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

/** One path round each of some cells. @param {Cell[]} cells */
export const outlines = (cells) =>
  cells
    .map(centre)
    .map(({ x, y }) => `M${x} ${(y - 23.1).toFixed(1)}l20 11.55v23.1l-20 11.55-20-11.55v-23.1z`)
    .join("");

/** @param {Cell} cell */
export const at = (cell) => `translate(${centre(cell).x} ${centre(cell).y.toFixed(1)})`;
