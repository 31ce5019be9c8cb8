import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import {
  readEntries,
  removeEntry,
  storePeople,
  whyNotStored,
  writeEntry,
} from "../src/keeping/entries.js";
import { joinWithFolder, levelWithFolder } from "../src/keeping/folder.js";
import { gameRows } from "../src/keeping/rows.js";
import { addGames, storedId, storeGame } from "../src/keeping/stored-games.js";
import { emptyStorage } from "./storage.js";

beforeEach(emptyStorage);

let clock = 0;
/** Each letter of `moves` is a move, and "!" ends the game. */
const game = (id, moves, more = {}) => ({
  ...{ title: { en: "Solo" }, names: [{ en: "Mei" }], round: 1, coached: false },
  result: moves.endsWith("!") ? { en: "Won" } : null,
  ...{ id, record: JSON.stringify({ deck: [], moves: [...moves] }), time: ++clock },
  ...{ origin: "kept", ...more },
});
const movesOf = ({ record }) => JSON.parse(record).moves.join("");
const kept = () => readEntries().map(movesOf).sort();

/** A game on a board. Calling it shows these moves. */
function board(id, more) {
  const name = `board ${++clock}`;
  return Object.assign((moves) => storeGame(name, game(id, moves, more)), { id: name });
}

for (const version of [1, 2]) {
  test(`what release ${version} stored is listed whole, and goes on in its entry`, () => {
    const file = new URL(`storage-${version}.json`, import.meta.url);
    const sample = JSON.parse(readFileSync(file, "utf8"));
    Object.assign(localStorage, sample);
    const [old] = readEntries();
    const stored = JSON.parse(sample[`bonsai-widget:game:${old.id}`]);
    assert.deepEqual(old, { result: null, ...stored, id: old.id });
    const saved = JSON.parse(old.record);
    const record = JSON.stringify({ ...saved, moves: [...saved.moves, "done"] });
    storeGame(`release ${version}`, old);
    storeGame(`release ${version}`, { ...old, record });
    assert.deepEqual(
      readEntries().map(({ id, record }) => [id, record]),
      [[old.id, record]],
    );
  });
}

test("a second tab that only looks changes nothing, and the first goes on in its entry", () => {
  const first = board("a");
  first("ab");
  const before = readEntries();
  const second = board("a");
  second("ab");
  assert.deepEqual(readEntries(), before);
  first("abc");
  second("ab");
  second("a");
  assert.deepEqual([kept(), storedId(first.id), storedId(second.id)], [["abc"], "a", undefined]);
});

test("two tabs that go on from one game both keep their moves", () => {
  const [left, right] = [board("a"), board("a")];
  left("a");
  right("a");
  left("al");
  right("ar");
  left("all");
  right("arr");
  assert.deepEqual(kept(), ["all", "arr"]);
});

test("an earlier or a later download is the same game", () => {
  board("a")("abc");
  for (const moves of ["ab", "abc", "abcd"]) board(moves, { origin: "opened" })(moves);
  assert.deepEqual([kept(), readEntries()[0].id], [["abcd"], "a"]);
});

test("one's own finished game stays one's own when its file is opened", () => {
  board("a", { foreign: false })("ab!");
  board("b", { origin: "opened", foreign: true })("ab!");
  assert.deepEqual(
    readEntries().map(({ foreign }) => foreign),
    [false],
  );
});

test("looking leaves a deleted game deleted, and bringing it back does not double it", () => {
  const show = board("a");
  show("ab");
  const [entry] = readEntries();
  removeEntry(entry);
  show("ab");
  assert.deepEqual(kept(), []);
  show("abc");
  addGames([entry]);
  assert.deepEqual(kept(), ["abc"]);
});

test("full storage refuses, drops nothing, and catches up later", () => {
  const show = board("a");
  show("ab");
  localStorage.leaveRoom(0);
  assert.deepEqual([board("b")("xy"), show("abcd")], [false, false]);
  assert.deepEqual(addGames([game("c", "z"), game("d", "ab")]), { added: 0, refused: 1 });
  assert.deepEqual([kept(), storedId(show.id), whyNotStored()], [["ab"], undefined, "games.full"]);
  localStorage.leaveRoom(Infinity);
  show("ax");
  assert.deepEqual([kept(), storedId(show.id)], [["ax"], "a"]);
});

test("blocked storage is told from full storage", () => {
  delete globalThis.localStorage;
  assert.deepEqual([board("a")("a"), kept(), whyNotStored()], [false, [], "games.blocked"]);
});

test("spoilt entries are left out, and left alone", () => {
  const spoilt = [
    "{",
    "7",
    '{"record": "", "time": 1, "names": [7]}',
    JSON.stringify(game("a", "b", { time: 1e99 })),
  ];
  spoilt.forEach((text, at) => void localStorage.setItem(`bonsai-widget:game:${at}`, text));
  assert.deepEqual([kept(), Object.keys(localStorage).length], [[], spoilt.length]);
});

test("a game is listed once, as the folder has it, and so is one that was stored twice", () => {
  const stored = [game("a", "a"), game("old", "a", { file: "a.json" })];
  stored.push(game("b", "b!"), game("c", "b!", { file: "gone.json" }));
  const rows = gameRows([{ id: "a", file: "a.json", time: 1e9, round: 9 }], stored);
  assert.deepEqual(
    rows.map(({ inFolder, round, entries }) => [inFolder, round, entries.length]),
    [
      ["a.json", 9, 2],
      [null, 1, 2],
    ],
  );
});

/** A session whose folder takes each game in under the id that it is given. */
const filing = (sent) => ({
  send: async ({ games }) => {
    sent.push(...games.map((one) => [one.id, movesOf(one)]));
    return { places: games.map(({ id }) => ({ id, file: `${id}.json` })) };
  },
});

test("the folder's deletions reach the copies, and moves made without it reach the folder", async () => {
  const place = (id) => ({ id, file: `${id}.json` });
  for (const id of ["gone", "ahead", "lost"]) writeEntry(game(id, id, place(id)));
  board("ahead")("aheadx");
  const sent = [];
  await levelWithFolder(filing(sent), { games: [place("ahead")], deleted: [place("gone")] });
  assert.deepEqual([kept(), sent], [["aheadx", "lost"], [["ahead", "aheadx"]]]);
  assert.ok(readEntries().every(({ file }) => file));
});

test("a browser's game that a zip brings into the folder becomes its copy", async () => {
  board("mine")("abc");
  await joinWithFolder(filing([]), [game("zipped", "ab", { origin: "opened" })]);
  assert.deepEqual(
    readEntries().map(({ id, file }) => [id, file]),
    [["zipped", "zipped.json"]],
  );
});

test("a game's results stay when it is looked at, and go when it is played on", () => {
  board("a")("ab");
  const [entry] = readEntries();
  storePeople(entry, ["results"]);
  const show = board("a");
  show("ab");
  assert.deepEqual(readEntries()[0].people, ["results"]);
  show("abc");
  storePeople(entry, ["late results"]);
  assert.equal(readEntries()[0].people, undefined);
});

test("results give up their room to a new game", () => {
  board("a")("old");
  storePeople(readEntries()[0], ["x".repeat(500)]);
  localStorage.leaveRoom(0);
  assert.ok(board("b")("new"));
  assert.deepEqual(kept(), ["new", "old"]);
});

const isHeld = (moves, all) => all.some((one) => one.startsWith(moves));

test("whatever two boards do, no game is lost, changed or doubled", () => {
  for (let seed = 1; seed <= 200; seed++) {
    emptyStorage();
    let state = seed;
    const pick = (list) => {
      state = (state * 48271) % 2147483647;
      return list[state % list.length];
    };
    const sit = (id, moves, origin) => ({ show: board(id, { origin }), moves });
    const tabs = [sit("x", "", "new"), sit("y", "", "new")];
    const [backups, deleted] = [[[]], []];
    const steps = {
      start: (at) => void tabs.splice(at, 1, sit(`g${++clock}`, "", "new")),
      move: (at) => {
        if (!tabs[at].moves.endsWith("!")) tabs[at].moves += pick("aaab!");
      },
      undo: (at) => {
        // From a game's end, the session goes on keeping all its moves.
        if (/.[ab]$/.test(tabs[at].moves)) tabs[at].moves = tabs[at].moves.slice(0, -1);
      },
      open: (at, entry) => entry && tabs.splice(at, 1, sit(entry.id, movesOf(entry), "kept")),
      look: () => {},
      delete: (_, entry) => entry && deleted.push(entry) && removeEntry(entry),
      restore: () => addGames(deleted.splice(-1)),
      backUp: () => backups.push(readEntries()),
      openBackup: () => addGames(pick(backups)),
      openFile: (at) => {
        const entry = pick(pick(backups));
        if (entry) tabs[at] = sit(`g${++clock}`, movesOf(entry), "opened");
      },
    };
    for (let count = 0; count < 60; count++) {
      const [step, at] = [pick([...Object.keys(steps), "move", "move", "move"]), pick([0, 1])];
      const [before, shown] = [readEntries(), tabs[at].moves];
      const old = before.map(movesOf);
      steps[step](at, pick(before));
      const { show, moves } = tabs[at];
      if (moves) show(moves);
      const [after, now, where] = [readEntries(), kept(), `seed ${seed}, step ${count}: ${step}`];

      const lost = old.filter((one) => !isHeld(one, now));
      if (step !== "delete" && lost.length)
        assert.deepEqual([step, ...lost], ["undo", shown], where);
      if (["open", "look", "backUp", "start"].includes(step))
        assert.deepEqual(after, before, where);
      if (moves !== shown && moves) assert.ok(isHeld(moves, now), where);
      if (["openBackup", "openFile", "restore"].includes(step)) {
        const added = after.filter(({ id }) => !before.some((one) => one.id === id));
        assert.ok(!added.some((one) => isHeld(movesOf(one), old)), where);
      }
      const ended = now.filter((one) => one.endsWith("!"));
      assert.equal(new Set(ended).size, ended.length, where);
    }
  }
});
