// The games in the browser's storage. Nothing here removes one unless the player asks.

import { keysFrom, read, remove, write } from "../storage.js";

/** @import { GameSummary, Person } from "../client/protocol.js" */

/**
 * @typedef {object} Storing
 * @property {string} record
 * @property {number} time
 * @property {string} [owner] The id of the game on a board that last wrote it.
 * @property {string | null} [file] Its file, if that board had a folder.
 * @property {Person[]} [people] For "My progress". It can be worked out again.
 */
/** @typedef {GameSummary & Storing} StoredGame */
/** @typedef {StoredGame & {key: string}} Entry */

const PREFIX = "bonsai-widget:game:";

/** Where each game on a board was last written. @type {Map<string, string>} */
const keys = new Map();
/** The games whose latest moves the browser has refused. @type {Set<string>} */
const unstored = new Set();

/** @param {unknown} said */
const isSaid = (said) =>
  Boolean(said) && Object.values(Object(said)).every((text) => typeof text === "string");

/** @param {Entry} game */
const isSound = ({ record, time, title, names, result }) =>
  typeof record === "string" &&
  !Number.isNaN(new Date(time).getTime()) &&
  Array.isArray(names) &&
  [title, ...names, result ?? {}].every(isSaid);

/** Newest first. The first release stored no result, since it kept no finished game. @returns {Entry[]} */
export const storedGames = () =>
  (keysFrom(PREFIX) ?? [])
    .map((key) => ({ result: null, ...read(key), key }))
    .filter(isSound)
    .sort((a, b) => b.time - a.time);

/**
 * A game that is opened again takes its old entry over. An entry that another board has since
 * taken is left to that board, so two tabs never overwrite each other's moves.
 * @param {string} owner @param {string} record @returns {Entry | undefined}
 */
function entryOf(owner, record) {
  const key = keys.get(owner);
  const known = key && read(key);
  if (known?.owner === owner) return { ...known, key };
  const all = storedGames();
  return all.find((one) => one.owner === owner) ?? all.find((one) => one.record === record);
}

/** Fires "change" when a board's game has been stored. */
export const gameStored = new EventTarget();

/** @param {StoredGame & {owner: string}} game @returns {boolean} Whether it is stored. */
export function storeGame(game) {
  const old = entryOf(game.owner, game.record);
  const key = old?.key ?? newKey();
  const unchanged = old?.record === game.record;
  keys.set(game.owner, key);
  const entry = old && unchanged ? { ...game, time: old.time, people: old.people } : game;
  const stored = writeGame(key, entry) || unchanged;
  if (stored) unstored.delete(game.owner);
  else unstored.add(game.owner);
  gameStored.dispatchEvent(new Event("change"));
  return stored;
}

/** Where room is short, the oldest games give up their `people`. @param {string} key @param {StoredGame} game */
function writeGame(key, game) {
  if (write(key, game)) return true;
  return storedGames()
    .reverse()
    .some(({ key: other, people, ...rest }) => people && write(other, rest) && write(key, game));
}

/** Unless the entry has since been played on or deleted. @param {Entry} entry @param {Person[]} people */
export function storePeople({ key, record }, people) {
  const now = read(key);
  if (now?.record === record) write(key, { ...now, people });
}

/** The name of a game's entry, unless that has fallen behind. @param {string} owner @param {string} record */
export const storedName = (owner, record) =>
  unstored.has(owner) ? undefined : entryOf(owner, record)?.key.slice(PREFIX.length);

/** @param {string} name What `storedName` gave. */
export const storedGame = (name) => storedGames().find(({ key }) => key === PREFIX + name);

/** Whether the browser has this board's game, up to its latest move. @param {string} owner */
export function isStored(owner) {
  const key = keys.get(owner);
  return Boolean(key && !unstored.has(owner) && read(key));
}

/** Stores those that aren't there yet. @param {StoredGame[]} games */
export function addGames(games) {
  const known = new Set(storedGames().map(({ record }) => record));
  const fresh = games.filter(({ record }) => !known.has(record));
  const added = fresh.filter((game) => write(newKey(), game)).length;
  return { added, refused: fresh.length - added };
}

/** @param {Entry} entry */
export const deleteEntry = ({ key }) => remove(key);

/** @param {Entry} entry @returns {boolean} Whether it is stored. */
export const restoreEntry = ({ key, ...game }) => writeGame(read(key) ? newKey() : key, game);

/** The catalogue's key for why a game was not stored. */
export const whyNotStored = () => (keysFrom(PREFIX) ? "games.full" : "games.blocked");

const newKey = () => PREFIX + Math.random().toString(36).slice(2);
