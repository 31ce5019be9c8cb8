// The games in the browser's storage, each under its id.

import { keysFrom, read, remove, write } from "../browser/storage.js";

/** @import { GameSummary, Person } from "../client/protocol.js" */

/**
 * @typedef {object} Storing
 * @property {string} id
 * @property {string} record
 * @property {number} time
 * @property {boolean} [foreign] Whether it was finished elsewhere.
 * @property {string | null} [file] If it is only a copy of a folder's game, that game's file.
 * @property {Person[]} [people] The players' results, for My progress. They can be worked out again.
 */
/** @typedef {GameSummary & Storing} Entry */

const PREFIX = "bonsai-widget:game:";

/** @param {unknown} said */
const isSaid = (said) =>
  Boolean(said) && Object.values(Object(said)).every((text) => typeof text === "string");

/** @param {Entry} game */
const isSound = ({ record, time, title, names, result }) =>
  typeof record === "string" &&
  !Number.isNaN(new Date(time).getTime()) &&
  Array.isArray(names) &&
  [title, ...names, result ?? {}].every(isSaid);

/** Reads an entry. The first release stored no result, since it kept no finished game. @param {string} id @returns {Entry | undefined} */
export function readEntry(id) {
  const entry = { result: null, ...read(PREFIX + id), id };
  return isSound(entry) ? entry : undefined;
}

/** All stored games, newest first. */
export const readEntries = () =>
  (keysFrom(PREFIX) ?? [])
    .flatMap((key) => readEntry(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.time - a.time);

/** Writes an entry. If the storage is full, the oldest games' `people` are dropped to make room. @param {Entry} entry @returns {boolean} Whether it is stored. */
export function writeEntry({ id, ...game }) {
  const key = PREFIX + id;
  if (write(key, game)) return true;
  return readEntries()
    .reverse()
    .some(({ id, people, ...rest }) => people && write(PREFIX + id, rest) && write(key, game));
}

/** @param {{id: string}} entry */
export const removeEntry = ({ id }) => remove(PREFIX + id);

/** Stores the players' results, unless the game has since been played on or deleted. @param {Entry} entry @param {Person[]} people */
export function storePeople({ id, record }, people) {
  const now = read(PREFIX + id);
  if (now?.record === record) write(PREFIX + id, { ...now, people });
}

/** The catalogue's key for why a game was not stored. */
export const whyNotStored = () => (keysFrom(PREFIX) ? "games.full" : "games.blocked");
