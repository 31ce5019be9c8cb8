// Choosing the entry that a game goes in, so that no move is lost and no game is doubled.
//
// A game is written over its own entry if it continues that, or if the entry is as the board last
// saw it. A game that the browser holds already is not written. Any other becomes a new game.
// A session does the same for its folder, in session/keeping/filing.py.

import { readEntries, readEntry, removeEntry, writeEntry } from "./entries.js";
import { courseOf, holds, isSame } from "./moves.js";

/** @import { GameToKeep } from "../client/protocol.js" */
/** @import { Entry } from "./entries.js" */
/** @import { Course } from "./moves.js" */

/** @typedef {Entry & {origin?: GameToKeep["origin"]}} Offered A game to store. One with no origin was kept before. */
/**
 * @typedef {object} Stored Where a game went.
 * @property {string} id
 * @property {string} record
 * @property {"written" | "level" | "behind" | "refused"} outcome A "level" entry had the very moves.
 */
/** @typedef {(deal: string) => Entry[]} Finder */

/** What became of each board's game when it last changed, by the view's id. @type {Map<string, Stored>} */
const onBoards = new Map();

/** Fires "change" when a board's game has been stored. */
export const gameStored = new EventTarget();

/**
 * Stores a board's game. A game that is only looked at is not written, even if it was deleted.
 * @param {string} board The view's id. @param {Offered} game
 * @returns {boolean} False if the browser has refused it.
 */
export function storeGame(board, game) {
  const last = onBoards.get(board);
  if (last?.record === game.record && last.outcome !== "refused") return true;
  const stored = game.file ? copyFromFolder(game, last) : put(game, last, finder());
  // After a refusal the entry is still as it was last seen.
  const isRefused = stored.outcome === "refused";
  onBoards.set(board, isRefused && last ? { ...last, outcome: "refused" } : stored);
  gameStored.dispatchEvent(new Event("change"));
  return !isRefused;
}

/** The id of the entry that has a board's game as it stands, if any has. @param {string | null} board */
export function storedId(board) {
  const last = onBoards.get(board ?? "");
  const entry = last && last.outcome !== "refused" && readEntry(last.id);
  return entry && isSame(courseOf(entry.record), courseOf(last.record)) ? entry.id : undefined;
}

/** Store games from a zip, or deleted ones, unless they are there. @param {Offered[]} games */
export function addGames(games) {
  const find = finder();
  const outcomes = games.map((game) => put(game, undefined, find).outcome);
  /** @param {Stored["outcome"]} outcome */
  const count = (outcome) => outcomes.filter((one) => one === outcome).length;
  return { added: count("written"), refused: count("refused") };
}

/**
 * Finds the entries of a deal. It lists them once, when first asked, so a backup that has a game
 * and its beginning gives both.
 * @returns {Finder}
 */
export function finder() {
  /** @type {Map<string, string[]> | undefined} */
  let ids;
  return (deal) => {
    if (!ids) {
      ids = new Map();
      for (const { id, record } of readEntries()) {
        const { deal } = courseOf(record);
        ids.set(deal, [...(ids.get(deal) ?? []), id]);
      }
    }
    return (ids.get(deal) ?? []).flatMap((id) => readEntry(id) ?? []);
  };
}

/** @param {Offered} offered @param {Stored | undefined} last @param {Finder} find @returns {Stored} */
function put({ origin, ...offered }, last, find) {
  const game = { ...offered, id: last?.id ?? offered.id };
  const { record } = game;
  const course = courseOf(record);
  const own = readEntry(game.id);
  if (own) {
    const held = courseOf(own.record);
    const wasSeen = last && isSame(held, courseOf(last.record));
    if (isSame(held, course) && !last) return { id: own.id, record, outcome: "level" };
    if (wasSeen || holds(course, held)) return goOn(game, course, own, find);
    if (holds(held, course)) return { id: own.id, record, outcome: "behind" };
  }
  const others = own || origin !== "new" || game.result ? find(course.deal) : [];
  const holders = others.filter((one) => holds(courseOf(one.record), course));
  const twin = holders.find((one) => holds(course, courseOf(one.record)));
  if (holders.length) return { id: (twin ?? game).id, record, outcome: twin ? "level" : "behind" };
  const [start] = others
    .filter((one) => origin === "opened" && !last && holds(course, courseOf(one.record)))
    .sort((a, b) => b.record.length - a.record.length);
  return written({ ...game, id: start?.id ?? (own ? newId() : game.id) });
}

/** @param {Entry} game @param {Course} course @param {Entry} own @param {Finder} find @returns {Stored} */
function goOn(game, course, own, find) {
  if (isSame(course, courseOf(own.record))) return written({ ...own, record: game.record });
  // Two games that have come to the same end are one.
  const twin = game.result && find(course.deal).find((one) => isSame(courseOf(one.record), course));
  if (!twin) return written(game);
  removeEntry(own);
  return { id: twin.id, record: game.record, outcome: "level" };
}

/** Stores a copy of a folder's game, under the folder's id, in case the folder is lost. @param {Offered} offered @param {Stored | undefined} last @returns {Stored} */
function copyFromFolder({ origin, ...game }, last) {
  const course = courseOf(game.record);
  const own = readEntry(game.id);
  /** @param {Entry} one */
  const isStale = (one) => {
    const held = courseOf(one.record);
    const isCopy = one.file && (one.file === game.file || one.id === last?.id);
    return one.id !== game.id && (isSame(held, course) || (isCopy && held.deal === course.deal));
  };
  // Moves that were made without the folder wait here until it has taken them in.
  if (own && !own.file && !holds(course, courseOf(own.record)))
    return { id: game.id, record: game.record, outcome: "behind" };
  const stale = last?.id === game.id || (origin === "new" && !last) ? [] : readEntries();
  const stored = written(own?.record === game.record ? { ...own, file: game.file } : game);
  if (stored.outcome === "written") stale.filter(isStale).forEach(removeEntry);
  return stored;
}

/** @param {Entry} entry @returns {Stored} */
const written = (entry) => ({
  id: entry.id,
  record: entry.record,
  outcome: writeEntry(entry) ? "written" : "refused",
});

const newId = () => Math.random().toString(36).slice(2);
