import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { daysPlayed, keepHardsScore, keepResult, today } from "../src/daily/days.js";
import { withToday } from "../src/daily/opening.js";
import { keepProgress, mergeProgress, readProgress } from "../src/keeping/lesson-progress.js";
import { emptyStorage } from "./storage.js";

// As the first release with daily deals stored it.
const STORED =
  '{"done":["daily-hard:2027-01-31:161","daily:2027-01-31:1801400000000:96:won"],"steps":{},"places":{}}';
const FIRST = { day: "2027-01-31", time: 1801400000000, score: 96, won: true, hard: 161 };

beforeEach(() => {
  emptyStorage();
  keepProgress({ done: [], steps: {}, places: {} });
});

test("a replay leaves the day's first result, even on a clock that was set back", () => {
  keepResult(FIRST.day, 96, true, FIRST.time);
  keepHardsScore(FIRST.day, 161);
  keepResult(FIRST.day, 140, true, FIRST.time - 1);
  assert.equal(JSON.stringify(readProgress()), STORED);
});

test("a backup's days join the browser's, and the earlier result of a day counts", () => {
  keepResult(FIRST.day, 140, true, FIRST.time + 1);
  keepResult("2027-02-01", 50, false, 7);
  mergeProgress(STORED);
  const next = { day: "2027-02-01", time: 7, score: 50, won: false, hard: null };
  assert.deepEqual(daysPlayed(), [next, FIRST]);
});

test("today is on the player's own calendar", () => {
  assert.equal(today(new Date(2027, 0, 5, 23, 59)), "2027-01-05");
  assert.equal(today(new Date(2027, 0, 6, 0, 1)), "2027-01-06");
});

test("only a link with no date gets today's", () => {
  assert.match(withToday("a.org/#daily/?language=zh"), /^a.org\/#daily\/[\d-]{10}\?language=zh$/);
  for (const link of ["#daily/2027-01-31", "#daily/\n2027-01-31", "#daily%2F2027-01-31", "#dailyx"])
    assert.equal(withToday(link), link);
});
