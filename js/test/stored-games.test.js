import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { gameRows } from "../src/keeping/rows.js";
import {
  addGames,
  deleteEntry,
  isStored,
  restoreEntry,
  storedGames,
  storeGame,
  storePeople,
  whyNotStored,
} from "../src/keeping/stored-games.js";
import { emptyStorage } from "./storage.js";

beforeEach(emptyStorage);

const game = (owner, record, time = 1, more = {}) => ({
  ...{ title: { en: "Solo" }, names: [{ en: "Mei" }], round: 1, result: null, coached: false },
  ...{ owner, record, time, ...more },
});
const records = () => storedGames().map(({ record }) => record);

test("what the first release stored is listed whole, and goes on in its entry", () => {
  const sample = JSON.parse(readFileSync(new URL("storage-1.json", import.meta.url), "utf8"));
  Object.assign(localStorage, sample);
  const [old] = storedGames();
  assert.deepEqual(old, { ...JSON.parse(sample[old.key]), key: old.key, result: null });
  storeGame(game("resumed", old.record));
  storeGame(game("resumed", "one more move"));
  assert.deepEqual(
    storedGames().map(({ key, record }) => [key, record]),
    [[old.key, "one more move"]],
  );
});

test("looking at a game again keeps its one entry and its date", () => {
  storeGame(game("a", "moves", 1));
  storeGame(game("b", "moves", 9));
  assert.deepEqual(
    storedGames().map(({ time }) => time),
    [1],
  );
});

test("two tabs that go on from one game both keep their moves", () => {
  storeGame(game("a", "start", 1));
  storeGame(game("b", "start", 1));
  storeGame(game("b", "start, left", 2));
  storeGame(game("a", "start, right", 3));
  storeGame(game("b", "start, left, on", 4));
  assert.deepEqual(records(), ["start, left, on", "start, right"]);
});

test("full storage refuses, drops nothing, and still opens what it holds", () => {
  storeGame(game("a", "first"));
  localStorage.leaveRoom(0);
  assert.deepEqual(
    [storeGame(game("b", "second")), storeGame(game("a", "first, longer"))],
    [false, false],
  );
  assert.deepEqual(addGames([game("c", "third"), game("d", "first")]), { added: 0, refused: 1 });
  assert.equal(storeGame(game("longer id", "first")), true);
  assert.deepEqual([records(), whyNotStored()], [["first"], "games.full"]);
});

test("a game whose latest move was refused is not said to be kept", () => {
  storeGame(game("a", "first"));
  assert.deepEqual([isStored("a"), isStored("unknown")], [true, false]);
  localStorage.leaveRoom(0);
  storeGame(game("a", "first, longer"));
  assert.equal(isStored("a"), false);
  localStorage.leaveRoom(Infinity);
  storeGame(game("a", "first, longer still"));
  assert.equal(isStored("a"), true);
});

test("blocked storage is told from full storage", () => {
  delete globalThis.localStorage;
  assert.deepEqual(
    [storeGame(game("a", "moves")), records(), whyNotStored()],
    [false, [], "games.blocked"],
  );
});

test("spoilt entries are left out, and left alone", () => {
  const spoilt = [
    "{",
    "7",
    '{"record": "", "time": 1, "names": [7]}',
    JSON.stringify(game("a", "b", 1e99)),
  ];
  spoilt.forEach((text, at) => void localStorage.setItem(`bonsai-widget:game:${at}`, text));
  assert.deepEqual([records(), Object.keys(localStorage).length], [[], spoilt.length]);
});

test("a deleted game comes back as it was", () => {
  storeGame(game("a", "moves"));
  const [entry] = storedGames();
  deleteEntry(entry);
  assert.deepEqual(records(), []);
  restoreEntry(entry);
  assert.deepEqual(storedGames(), [entry]);
});

test("a game in the folder and the browser is listed once, as the folder has it", () => {
  const stored = [
    game("a", "stale", 1, { file: "a.json" }),
    game("b", "same", 2),
    game("c", "same", 3, { file: "gone.json" }),
  ];
  const rows = gameRows([{ file: "a.json", time: 5, round: 9 }], stored);
  assert.deepEqual(
    rows.map(({ inFolder, round, entries }) => [inFolder, round, entries.length]),
    [
      ["a.json", 9, 1],
      [null, 1, 2],
    ],
  );
});

test("a game's results stay when it is looked at, and go when it is played on", () => {
  storeGame(game("a", "moves"));
  const [entry] = storedGames();
  storePeople(entry, ["results"]);
  storeGame(game("b", "moves"));
  assert.deepEqual(storedGames()[0].people, ["results"]);
  storeGame(game("b", "other moves"));
  storePeople(entry, ["late results"]);
  assert.equal(storedGames()[0].people, undefined);
});

test("results give up their room to a new game", () => {
  storeGame(game("a", "old"));
  storePeople(storedGames()[0], ["x".repeat(500)]);
  localStorage.leaveRoom(0);
  assert.ok(storeGame(game("b", "new", 2)));
  assert.deepEqual(records(), ["new", "old"]);
});
