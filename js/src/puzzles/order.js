// The order in which the puzzles come. All of it is pure.

/** @import { PuzzleSet } from "../client/protocol.js" */

/**
 * The puzzles in order: grade by grade, and within a grade one of each theme in turn.
 * @param {PuzzleSet[]} sets @param {string | null} theme Null for all of them. @param {number} [grade]
 */
export const inOrder = (sets, theme, grade) =>
  sets
    .filter((set) => (!theme || set.theme === theme) && (!grade || set.grade === grade))
    .flatMap((set) => set.ids.map((id, place) => ({ id, place, grade: set.grade })))
    .sort((a, b) => a.grade - b.grade || a.place - b.place)
    .map(({ id }) => id);

/**
 * The first unsolved puzzle from a place on, wrapping round to the start. If all are solved,
 * the puzzle at that place.
 * @param {string[]} ids @param {Set<string>} solved @param {number} from
 */
export function firstUnsolved(ids, solved, from = 0) {
  const round = [...ids.slice(from), ...ids.slice(0, from)];
  return round.find((id) => !solved.has(id)) ?? round[0];
}

/** The next puzzle. It is never the present one, while there are others. @param {string[]} ids @param {Set<string>} solved @param {string} id */
export const following = (ids, solved, id) =>
  firstUnsolved(ids, new Set([...solved, id]), ids.indexOf(id) + 1);
