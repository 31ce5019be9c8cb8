// Updating the browser's copies of games from the folder, whose version counts.

import { readEntries, readEntry, removeEntry, writeEntry } from "./entries.js";
import { courseOf, holds } from "./moves.js";
import { browsersGame, placeFinder } from "./rows.js";
import { finder } from "./stored-games.js";

/** @import { Client } from "../client/client.js" */
/** @import { Listed, UnzippedGame } from "../client/protocol.js" */
/** @import { Entry } from "./entries.js" */

/**
 * Drop the copies of deleted games, and hand in the moves that were made without the folder.
 * @param {Client} client @param {Pick<Listed, "games" | "deleted">} listed
 * @returns {Promise<boolean>} Whether the folder may have changed.
 */
export function levelWithFolder(client, { games, deleted }) {
  const [kept, gone] = [placeFinder(games), placeFinder(deleted)];
  const entries = readEntries();
  entries.filter((one) => one.file && gone(one) && !kept(one)).forEach(removeEntry);
  const ahead = entries.filter((one) => !one.file && kept(one));
  return handIn(
    client,
    ahead.map((entry) => [entry, entry.id]),
  );
}

/** Links the browser's entries to a zip's games, which are now in the folder. @param {Client} client @param {UnzippedGame[]} games */
export function joinWithFolder(client, games) {
  const find = finder();
  /** @type {Map<string, [Entry, string]>} */
  const pairs = new Map();
  for (const { id, record, origin } of games) {
    const course = courseOf(record);
    for (const entry of find(course.deal).filter(({ file }) => !file)) {
      const held = courseOf(entry.record);
      const isSameGame = holds(held, course) && (origin === "opened" || holds(course, held));
      if (entry.id === id || (isSameGame && !pairs.has(entry.id))) pairs.set(entry.id, [entry, id]);
    }
  }
  return handIn(client, [...pairs.values()]);
}

/** Hands these entries to the folder, and keeps each as a copy of the folder's game. @param {Client} client @param {[Entry, string][]} pairs Each with its id in the folder. */
async function handIn(client, pairs) {
  if (!pairs.length) return false;
  const games = pairs.map(([entry, id]) => browsersGame({ ...entry, id }));
  const places = (await client.send({ do: "file-games", games }))?.places;
  for (const [at, place] of places?.entries() ?? []) {
    const [entry] = pairs[at];
    if (readEntry(entry.id)?.record !== entry.record) continue;
    removeEntry(entry);
    if (place) writeEntry({ ...entry, ...place });
  }
  return Boolean(places);
}
