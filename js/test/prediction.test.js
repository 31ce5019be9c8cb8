import assert from "node:assert/strict";
import { test } from "node:test";
import { predict } from "../src/client/prediction.js";
import { CULTIVATING, keys, opening, play, tile } from "./views.js";

const previews = { revision: 1, byMove: { cultivate: CULTIVATING } };

test("with no move awaited, the session's own view is drawn", () => {
  const view = opening();
  assert.equal(predict(view, [{ do: "hint" }], previews), view);
});

test("a preview gives the exact view, and shares the parts that stay", () => {
  const view = opening();
  const scenes = [{ box: [0, -9, 9, 18], parts: [tile("wood", 0, 1), 0] }];
  const byMove = { "place wood 0,1": { ...CULTIVATING, scenes } };
  const drawn = predict(view, [play("place wood 0,1")], { revision: 1, byMove });
  assert.deepEqual([drawn.table.ply, drawn.plies, drawn.table.seat], [1, 1, 0]);
  assert.deepEqual(keys(drawn), ["wood 0,1", "wood 0,0"]);
  assert.equal(drawn.trees[0][0].parts[1], view.trees[0][0].parts[0]);
});

test("a preview is not used for another revision, or after another action", () => {
  assert.equal(predict(opening({ revision: 2 }), [play("cultivate")], previews).table.ply, 0);
  assert.equal(predict(opening(), [{ do: "undo" }, play("cultivate")], previews).table.ply, 0);
});

test("a move made on an earlier turn's view is not drawn", () => {
  const view = opening({ stamp: 2 });
  assert.equal(predict(view, [play("cultivate"), play("place wood 0,1")], previews), view);
});

test("with no preview, a Cultivate lights its cells and may still be taken back", () => {
  const { table } = predict(opening(), [play("cultivate")], null);
  assert.deepEqual(
    [table.ply, table.phase, table.moves.plain, table.moves.undecided],
    [0, "place", ["done"], true],
  );
});

test("an unconfirmed tile leaves the hand, fills its cell, and may bear the next", () => {
  const one = predict(opening(), [play("cultivate"), play("place wood 0,1")], previews);
  assert.deepEqual(one.trees[0][0].parts[1], { key: "wood 0,1", cell: [0, 1], shapes: [] });
  assert.deepEqual([one.table.ply, one.table.players[0].hand.wood], [1, 0]);
  assert.deepEqual(one.table.moves.placing.kinds, ["leaf"]);
  assert.deepEqual(
    one.table.moves.placing.cells.leaf.map(({ cell }) => cell),
    [[-1, 1]],
  );
  const moves = ["cultivate", "place wood 0,1", "place leaf 0,2"].map((move) => play(move));
  assert.deepEqual(keys(predict(opening(), moves, null)), ["wood 0,0", "wood 0,1", "leaf 0,2"]);
});

test("a move is not drawn twice when its view comes before its reply", () => {
  const view = predict(opening(), [play("cultivate"), play("place wood 0,1")], previews);
  const next = { ...view, revision: 2 };
  assert.equal(predict(next, [play("place wood 0,1")], previews), next);
});

test("a tile that is sure to be refused is not drawn", () => {
  const after = (...moves) =>
    keys(
      predict(
        opening(),
        ["cultivate", ...moves].map((move) => play(move)),
        null,
      ),
    );
  assert.deepEqual(after("place wood 5,5"), ["wood 0,0"]);
  for (const second of ["place leaf 0,1", "place wood 0,2", "place flower 0,2"])
    assert.deepEqual(after("place wood 0,1", second), ["wood 0,0", "wood 0,1"]);
});

test("what it is given stays as it was", () => {
  const [view, known] = [opening(), structuredClone(previews)];
  predict(view, [play("cultivate"), play("place wood 0,1")], known);
  assert.deepEqual([view, known], [opening(), previews]);
});
