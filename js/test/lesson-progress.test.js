import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { keepProgress, mergeProgress, readProgress } from "../src/keeping/lesson-progress.js";
import { emptyStorage } from "./storage.js";

const KEY = "bonsai-widget:lessons";
// As the first release stored it.
const FIRST_RELEASE =
  '{"done":["aim","wood"],"places":{"aim":["flowers",2],"week-1":["week-1",0]}}';
const NONE = { done: [], steps: {}, places: {} };

beforeEach(() => {
  emptyStorage();
  keepProgress(NONE);
});

test("the first release's progress carries over", () => {
  localStorage.setItem(KEY, FIRST_RELEASE);
  assert.deepEqual(readProgress(), {
    done: ["aim", "wood"],
    steps: { flowers: [0, 1], "week-1": [] },
    places: { aim: ["flowers", 2, 0], "week-1": ["week-1", 0, 0] },
  });
});

test("a merge unites what is done, and takes the newer place", () => {
  const places = { aim: ["wood", 1, 5], own: ["own", 1, 9] };
  keepProgress({ done: ["aim"], steps: { wood: [0] }, places });
  const other = { aim: ["fruit", 0, 7], own: ["own", 0, 8] };
  mergeProgress(JSON.stringify({ done: ["end"], steps: { wood: [2] }, places: other }));
  assert.deepEqual(readProgress(), {
    done: ["aim", "end"],
    steps: { wood: [0, 2] },
    places: { aim: ["fruit", 0, 7], own: ["own", 1, 9] },
  });
});

test("spoilt progress loses nothing", () => {
  const own = { done: ["aim"], steps: { wood: [0] }, places: { aim: ["wood", 1, 5] } };
  keepProgress(own);
  for (const text of ["", '{"done":["a', "null", "7", '"text"', '{"done":[3],"places":{"aim":7}}'])
    mergeProgress(text);
  mergeProgress('{"steps":{"wood":[-1,0.5,"1",1e9]},"places":{"aim":["end",1e9,"x"]}}');
  assert.deepEqual(readProgress(), own);
});

test("progress that the browser refuses lasts as long as the page", () => {
  localStorage.leaveRoom(0);
  keepProgress({ ...NONE, done: ["aim"] });
  assert.deepEqual(readProgress().done, ["aim"]);
});
