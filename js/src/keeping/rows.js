// The list of games: the folder's and the browser's, each once.

import { courseOf } from "./moves.js";

/** @import { BrowsersGame, FolderGame, FolderPlace, GameSummary, Person } from "../client/protocol.js" */
/** @import { Entry } from "./entries.js" */

/**
 * @typedef {object} Places Where a listed game is kept.
 * @property {string} key Tells the row from the others.
 * @property {string} id
 * @property {string} course The same for games with the same deal and moves, within one store.
 * @property {number} time
 * @property {boolean} [foreign]
 * @property {string | null} inFolder Its file's name.
 * @property {Entry[]} entries Its copies in the browser.
 */
/** @typedef {GameSummary & Places & {people?: Person[]}} Row */

/**
 * Finds the folder's game that an entry stands for. Older releases' copies have only its file's name.
 * @template {FolderPlace} T @param {T[]} places @returns {(entry: Entry) => T | undefined}
 */
export function placeFinder(places) {
  const byId = new Map(places.map((one) => [one.id, one]));
  const byFile = new Map(places.map((one) => [one.file, one]));
  return ({ id, file }) => byId.get(id) ?? byFile.get(file ?? "");
}

/**
 * The rows, newest first. For a game in both places the folder's counts: another browser may have played on.
 * @param {FolderGame[]} inFolder @param {Entry[]} stored @returns {Row[]}
 */
export function gameRows(inFolder, stored) {
  /** @type {(Row & FolderPlace)[]} */
  const folders = inFolder.map((game) => ({
    ...game,
    key: game.file,
    inFolder: game.file,
    entries: [],
  }));
  const inFolderAs = placeFinder(folders);
  /** Drops repeated games, which older releases could store. @type {Map<string, Row>} */
  const browsers = new Map();
  for (const entry of stored) {
    const course = entry.result ? JSON.stringify(courseOf(entry.record)) : entry.id;
    const row = inFolderAs(entry) ?? browsers.get(course);
    if (row) row.entries.push(entry);
    else
      browsers.set(course, { ...entry, key: entry.id, course, inFolder: null, entries: [entry] });
  }
  return [...folders, ...browsers.values()].sort((a, b) => b.time - a.time);
}

/** @param {Entry} entry @returns {BrowsersGame} */
export const browsersGame = ({ id, foreign, record, time }, name = "") => ({
  id,
  name,
  record,
  foreign: foreign === true,
  time: Math.round(time),
});

/** @param {Entry} entry @returns {import("../client/protocol.js").Action} */
export const resumeEntry = ({ id, foreign, record, coached }) => ({
  do: "resume",
  record,
  coached: coached === true,
  label: { id, foreign: foreign === true },
});

/** @param {Row} row @returns {import("../client/protocol.js").Action} */
export const resumeAction = ({ inFolder: file, entries }) =>
  file ? { do: "resume-file", file } : resumeEntry(entries[0]);
