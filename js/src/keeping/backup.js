// One backup of all that the browser keeps, and merging one that is opened.
// Keys to a server are left out, since a backup may be passed on.

import { fileStem } from "../browser/saving-files.js";
import { parsed, read, write } from "../browser/storage.js";
import { keptTables, mergeTables } from "../editor/kept-tables.js";
import { readEntry, storePeople } from "./entries.js";
import { mergeProgress, readProgress } from "./lesson-progress.js";
import { browsersGame } from "./rows.js";

/** @import { Page } from "../context.js" */
/** @import { Row } from "./rows.js" */

/** What a backup starts with when it is copied as text. */
export const BACKUP_TEXT = "bonsai-backup:";
const SETTINGS = ["language", "mirrored", "site"].map((name) => `bonsai-widget:${name}`);

/** Whether the browser keeps any work besides games. */
export function keepsMoreThanGames() {
  const { done, steps } = readProgress();
  return done.length + Object.values(steps).flat().length + keptTables().length > 0;
}

/** Asks the session for the backup, to which it adds the folder's games. @param {Page} page @param {Row[]} rows @returns {Promise<string | undefined>} A zip, in base64. */
export async function makeBackup({ say, send }, rows) {
  const entries = rows.flatMap((row) => (row.inFolder ? [] : row.entries[0]));
  const games = entries.map((one) =>
    browsersGame(one, fileStem(one.names.map(say), new Date(one.time))),
  );
  const reviewed = rows.filter(({ people }) => people?.some?.((one) => one?.review));
  const rest = JSON.stringify({
    progress: readProgress(),
    tables: keptTables(),
    settings: Object.fromEntries(SETTINGS.map((key) => [key, read(key)])),
    people: Object.fromEntries(reviewed.map(({ id, people }) => [id, people])),
  });
  return (await send({ do: "zip-games", games, rest }))?.zip;
}

/** Merges all of a backup but its games, which are stored first. This browser's settings stay. @param {string} rest @param {{id: string, record: string}[]} games */
export function mergeBackup(rest, games) {
  const { progress, tables, settings, people } = Object(parsed(rest));
  mergeProgress(JSON.stringify(progress ?? null));
  mergeTables(Array.isArray(tables) ? tables : []);
  for (const key of SETTINGS) if (settings?.[key] && read(key) === null) write(key, settings[key]);
  for (const { id, record } of games) {
    const entry = readEntry(id);
    const isReviewed = entry?.people?.some?.((one) => one?.review);
    if (entry?.record === record && people?.[id] && !isReviewed) storePeople(entry, people[id]);
  }
}
