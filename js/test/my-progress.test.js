import assert from "node:assert/strict";
import { test } from "node:test";
import {
  axisFor,
  checkedPeople,
  costlyTurns,
  kindsOfMistake,
  likeliestPlayer,
  needsReview,
  resultsIn,
  runningMeans,
} from "../src/my-progress/figures.js";

const person = (name, seat = 0, review = null) => ({ seat, name, score: 90, won: false, review });
const game = (...people) => resultsIn({ title: { en: "Solo" } }, people);
const reviewed = (kinds, costliest = []) => game(person(null, 0, { lost: 9, kinds, costliest }));

test("a name is one player however it was typed, and nameless rivals are kept apart", () => {
  const results = [game(person("Mei")), game(person(" ＭＥＩ")), game(person(null))].flat();
  const players = [...results, ...game(person(null), person(null, 1))].map((one) => one.player);
  assert.equal(players[0], players[1]);
  assert.equal(new Set(players).size, 4);
});

test("the screen opens on whoever of the latest game has played most", () => {
  const others = Array.from({ length: 3 }, () => game(person("Kim")));
  const results = [game(person("Guest"), person("Mei", 1)), game(person("Mei")), ...others].flat();
  assert.equal(likeliestPlayer(results), results[1].player);
});

test("mistakes add up over games, the commonest first", () => {
  const results = [
    reviewed([["pruning", 1, 20]]),
    reviewed([["cells", 1, 2]]),
    reviewed([["cells", 2, 5]]),
    game(person(null)),
  ].flat();
  assert.deepEqual(kindsOfMistake(results), [
    { kind: "cells", n: 3, lost: 7 },
    { kind: "pruning", n: 1, lost: 20 },
  ]);
});

test("turns come back by their cost, and a position only once", () => {
  const [points, chance] = [
    ["a", 0, 1, "cells", 8, 8, 0],
    ["b", 4, 2, "missed-win", 50, 0, 1],
  ];
  const turns = costlyTurns([reviewed([], [points]), reviewed([], [chance, points])].flat());
  assert.deepEqual(
    turns.map(({ id }) => id),
    ["b", "a"],
  );
});

test("what is spoilt is worked out again", () => {
  const whole = person("Mei", 0, { lost: 3, kinds: [["cells", 1, 3]], costliest: [] });
  assert.deepEqual(checkedPeople([whole]), [whole]);
  for (const review of [7, {}, { ...whole.review, kinds: [[1]] }, { ...whole.review, lost: "3" }])
    assert.deepEqual(checkedPeople([{ ...whole, review }]), [person("Mei")]);
  for (const people of [undefined, {}, [null], [{ ...whole, score: "90" }]])
    assert.equal(checkedPeople(people), null);
});

test("a chart's line and axis", () => {
  assert.deepEqual(runningMeans([1, 3, 8], 2), [2, 5.5]);
  assert.deepEqual(runningMeans([1], 2), []);
  assert.deepEqual(axisFor(83, 121), [80, 130]);
  assert.deepEqual(axisFor(0, 0), [0, 10]);
});

test("a review by an older analysis is still shown, and is due to be made again", () => {
  const old = { lost: 9, kinds: [], costliest: [] };
  const reviews = [null, old, { ...old, version: 3 }, { ...old, version: 4 }];
  const people = checkedPeople(reviews.map((review) => person(null, 0, review)));
  assert.deepEqual(people[1].review, old);
  assert.deepEqual(people.map(needsReview), [true, true, false, false]);
});
