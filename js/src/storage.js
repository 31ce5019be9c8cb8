// What the browser keeps: unfinished games, and progress in the lessons.
// Storage may be full, blocked or hold anything, and none of that may stop the game.

/** @import { Said } from "./client/protocol.js" */

/** @typedef {{id: string, record: string, title: Said, names: Said[], round: number, coached?: boolean, time: number}} Kept */

const GAME = "bonsai-widget:game:";

/** @template T @param {(storage: Storage) => T} act @returns {T | undefined} */
function attempt(act) {
  try {
    return act(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export const read = (key) => attempt((storage) => JSON.parse(storage.getItem(key) ?? "null"));

/** @param {string} key @param {unknown} value @returns {boolean} Whether it was stored. */
export const write = (key, value) =>
  attempt((storage) => {
    storage.setItem(key, JSON.stringify(value));
    return true;
  }) ?? false;

/** @param {Kept} game */
export const keepGame = (game) => write(GAME + game.id, game);

/** @param {string} id */
export const forgetGame = (id) => attempt((storage) => storage.removeItem(GAME + id));

/** @param {string} id */
export const isKept = (id) => Boolean(read(GAME + id));

/** @param {unknown} said */
const isSaid = (said) =>
  Boolean(said) && Object.values(Object(said)).every((text) => typeof text === "string");

/** @returns {Kept[]} */
function newestFirst() {
  return (attempt((storage) => Object.keys(storage)) ?? [])
    .filter((key) => key.startsWith(GAME))
    .map((key) => ({ ...read(key), id: key.slice(GAME.length) }))
    .filter((game) => typeof game.record === "string" && Number.isFinite(game.time))
    .filter((game) => Array.isArray(game.names) && [game.title, ...game.names].every(isSaid))
    .sort((a, b) => b.time - a.time);
}

/** Opening a game's file, or showing it in another cell, gives it a second id. */
export function forgetCopies() {
  const all = newestFirst();
  for (const game of all)
    if (all.find(({ record }) => record === game.record) !== game) forgetGame(game.id);
}

export function keptGames() {
  forgetCopies();
  return newestFirst();
}
