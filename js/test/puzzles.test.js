import assert from "node:assert/strict";
import { test } from "node:test";
import { firstUnsolved, following, inOrder } from "../src/puzzles/order.js";

const sets = [
  { theme: "fruit", grade: 1, ids: ["a", "b", "c"] },
  { theme: "goals", grade: 1, ids: ["d"] },
  { theme: "fruit", grade: 2, ids: ["e"] },
];

test("the themes take turns within a grade, unless one is chosen", () => {
  assert.deepEqual(inOrder(sets, null), [..."adbce"]);
  assert.deepEqual(inOrder(sets, "fruit"), [..."abce"]);
  assert.deepEqual(inOrder(sets, null, 2), ["e"]);
});

test("the next puzzle is an unsolved one, and those that were skipped come round again", () => {
  const ids = [..."abcd"];
  assert.equal(following(ids, new Set("c"), "b"), "d");
  assert.equal(following(ids, new Set("bc"), "d"), "a");
  assert.equal(firstUnsolved(ids, new Set("a")), "b");
});

test("with all solved, they come in their order", () => {
  assert.equal(following([..."abc"], new Set("abc"), "a"), "b");
  assert.equal(following([..."abc"], new Set("abc"), "c"), "a");
});
