// The list of games: the folder's and the browser's, each once.

/** @import { FolderGame, GameSummary, Person } from "../client/protocol.js" */
/** @import { Entry } from "./stored-games.js" */

/**
 * @typedef {object} Places Where a listed game is kept.
 * @property {string} id
 * @property {number} time
 * @property {string | null} inFolder Its file's name.
 * @property {Entry[]} entries Its copies in the browser.
 */
/** @typedef {GameSummary & Places & {people?: Person[]}} Row */

/**
 * Newest first. Of a game that is in both, the folder's counts: another browser may have played on.
 * @param {FolderGame[]} inFolder @param {Entry[]} stored @returns {Row[]}
 */
export function gameRows(inFolder, stored) {
  /** By file name, or else by record. @type {Map<string, Row>} */
  const rows = new Map(
    inFolder.map((game) => [
      game.file,
      { ...game, id: game.file, inFolder: game.file, entries: [] },
    ]),
  );
  for (const entry of stored) {
    const row = rows.get(entry.file ?? "") ?? rows.get(entry.record);
    if (row) row.entries.push(entry);
    else rows.set(entry.record, { ...entry, id: entry.key, inFolder: null, entries: [entry] });
  }
  return [...rows.values()].sort((a, b) => b.time - a.time);
}

/** @param {Row} row @returns {import("../client/protocol.js").Action} */
export const resumeAction = ({ inFolder: file, entries, coached }) =>
  file
    ? { do: "resume-file", file }
    : { do: "resume", record: entries[0].record, coached: coached === true };
