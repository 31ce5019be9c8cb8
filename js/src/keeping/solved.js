// The puzzles and practice turns that are solved. They are kept within the lessons' progress, so
// they reach the folder with it, and ids that a release doesn't know stay as they are.

import { keepProgress, merged, placeIn, readProgress, withPlaceIn } from "./lesson-progress.js";

const PREFIX = "turn:";
const COURSE = "turn:puzzles";

export const solvedIds = () =>
  new Set(
    readProgress().done.flatMap((id) => (id.startsWith(PREFIX) ? id.slice(PREFIX.length) : [])),
  );

/** @param {string} id */
export const markSolved = (id) =>
  keepProgress(merged(readProgress(), { done: [PREFIX + id], steps: {}, places: {} }));

/** The puzzle that the player last worked on. */
export const lastPuzzle = () => placeIn(readProgress(), COURSE)?.[0];

/** @param {string} id */
export function keepLastPuzzle(id) {
  if (id !== lastPuzzle()) keepProgress(withPlaceIn(readProgress(), COURSE, [id, 0, Date.now()]));
}
