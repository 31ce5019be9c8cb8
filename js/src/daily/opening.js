// Finding a daily deal among the browser's games, so that coming back doesn't start it afresh.

import { readEntries } from "../keeping/entries.js";
import { resumeEntry } from "../keeping/rows.js";
import { today } from "./days.js";

/** The session may run in another time zone, so the page says which day is today. @param {string} link */
export const withToday = (link) =>
  link.replace(/(#daily)\/?(?![\w/%-]|[\s>]+[\d/])/i, `$1/${today()}`);

/**
 * The action that opens the player's latest game of a day, if there is one.
 * @param {import("../client/protocol.js").View} view @param {string} day @param {boolean} finished
 * @returns {import("../client/protocol.js").Action | undefined}
 */
export function resumeDay(view, day, finished) {
  const entry = readEntries().find(
    (one) => one.day === day && !one.foreign && Boolean(one.result) === finished,
  );
  if (view.folder && entry?.file) return { do: "resume-file", file: entry.file };
  return entry && resumeEntry(entry);
}
