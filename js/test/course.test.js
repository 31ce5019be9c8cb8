import assert from "node:assert/strict";
import { test } from "node:test";
import { opening, withPlace, withPlaceCaughtUp, withStepDone } from "../src/keeping/course.js";

const CONTENTS = ["aim", "wood", "fruit"].map((id) => ({ id, steps: 2 }));
const NONE = { done: [], steps: {}, places: {} };
const doing = (progress, ...steps) =>
  steps.reduce((before, at) => withStepDone(before, CONTENTS, at), progress);
const placed = (progress, at) => withPlace(progress, CONTENTS, at, 1);

test("a lesson is done when each of its steps is, in any order", () => {
  assert.deepEqual(doing(NONE, [1, 1], [1, 1]).done, []);
  assert.deepEqual(doing(NONE, [1, 1], [1, 0]).done, ["wood"]);
});

test("the course opens at the saved place, or else at the first step to do", () => {
  const progress = doing(NONE, [0, 0], [0, 1], [2, 0]);
  assert.deepEqual(opening(NONE, CONTENTS, null), [0, 0]);
  assert.deepEqual(opening(progress, CONTENTS, null), [1, 0]);
  assert.deepEqual(opening(placed(progress, [0, 1]), CONTENTS, null), [0, 1]);
});

test("a place that no longer exists is not opened", () => {
  assert.deepEqual(opening({ ...NONE, places: { aim: ["wood", 7, 0] } }, CONTENTS, null), [1, 0]);
  assert.deepEqual(opening({ ...NONE, places: { aim: ["gone", 1, 0] } }, CONTENTS, null), [0, 0]);
});

test("given lessons open at the saved place only if it is among them", () => {
  const progress = placed(doing(NONE, [0, 0], [0, 1], [2, 0]), [1, 1]);
  const opened = [[0, 1], [2], [0]].map((given) => `${opening(progress, CONTENTS, given)}`);
  assert.deepEqual(opened, ["1,1", "2,1", "0,0"]);
});

test("work on given lessons moves the saved place only past steps that are done", () => {
  const start = placed(NONE, [1, 0]);
  const after = (...steps) =>
    opening(withPlaceCaughtUp(doing(start, ...steps), CONTENTS, 2), CONTENTS, null);
  assert.deepEqual(after([0, 0], [2, 1]), [1, 0]);
  assert.deepEqual(after([1, 1], [1, 0]), [2, 0]);
});

test("any text can be a lesson's id", () => {
  for (const id of ["constructor", "__proto__"]) {
    const contents = [{ id, steps: 2 }];
    const progress = withPlace(withStepDone(NONE, contents, [0, 0]), contents, [0, 1], 1);
    assert.deepEqual(opening(JSON.parse(JSON.stringify(progress)), contents, null), [0, 1]);
  }
});
