// The results of the daily deals. They are ids within the lessons' progress, so backups and the
// folder carry them. Merging progress keeps every id, and the earliest result of a day counts.

import { keepProgress, merged, readProgress } from "../keeping/lesson-progress.js";

/** @typedef {{day: string, time: number, score: number, won: boolean, hard: number | null}} Day */

const RESULT = /^daily:(\d{4}-\d\d-\d\d):(\d+):(\d+):(won|lost)$/;
const HARDS = /^daily-hard:(\d{4}-\d\d-\d\d):(\d+)$/;

/** The date on the player's own calendar, such as "2027-01-31". */
export function today(now = new Date()) {
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** Each day's first result, the latest day first. @returns {Day[]} */
export function daysPlayed() {
  /** @type {Map<string, Day>} */
  const days = new Map();
  /** @type {Map<string, number>} */
  const hards = new Map();
  for (const id of readProgress().done) {
    const [, day, time, score, outcome] = RESULT.exec(id) ?? [];
    if (day && Number(time) < (days.get(day)?.time ?? Infinity)) {
      const won = outcome === "won";
      days.set(day, { day, time: Number(time), score: Number(score), won, hard: null });
    }
    const hard = HARDS.exec(id);
    if (hard) hards.set(hard[1], Number(hard[2]));
  }
  return [...days.values()]
    .map((one) => ({ ...one, hard: hards.get(one.day) ?? null }))
    .sort((a, b) => b.day.localeCompare(a.day));
}

/** @param {string} day */
export const resultOf = (day) => daysPlayed().find((one) => one.day === day);

/** @param {string} id */
const keep = (id) => keepProgress(merged(readProgress(), { done: [id], steps: {}, places: {} }));

/** Does nothing if the day has a result. @param {string} day @param {number} score @param {boolean} won */
export function keepResult(day, score, won, time = Date.now()) {
  if (!resultOf(day)) keep(`daily:${day}:${time}:${score}:${won ? "won" : "lost"}`);
}

/** @param {string} day @param {number} score */
export const keepHardsScore = (day, score) => keep(`daily-hard:${day}:${score}`);

/** Such as "31 Jan 2027". @param {string} day @param {string} tag The language's. */
export const dayText = (day, tag) =>
  new Date(`${day}T12:00`).toLocaleDateString(tag, { dateStyle: "medium" });
