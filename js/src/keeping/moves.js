// Comparing saved games by their deal and moves, whatever they say of hints and undo.

/** @typedef {{deal: string, moves: unknown[]}} Course */

/** A saved game's deal and moves. A text that can't be read matches no other game. @param {string} record @returns {Course} */
export function courseOf(record) {
  try {
    const { setup, seats, position, deck, moves } = JSON.parse(record);
    return { deal: JSON.stringify([setup, seats, position, deck]), moves: [...moves] };
  } catch {
    return { deal: record, moves: [] };
  }
}

/** Whether one game is the other, or a continuation of it. @param {Course} one @param {Course} other */
export const holds = (one, other) =>
  one.deal === other.deal && other.moves.every((move, ply) => move === one.moves[ply]);

/** @param {Course} one @param {Course} other */
export const isSame = (one, other) => one.moves.length === other.moves.length && holds(one, other);
