import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { afterArrow, cellsInView, fitted, showing, zoomed } from "../src/editor/camera.js";
import { keepTable, keptTables, MOST_KEPT } from "../src/editor/kept-tables.js";
import { cellAt, centre } from "../src/table/hex.js";
import { emptyStorage } from "./storage.js";

const PHONE = { width: 340, height: 280 };

const isInView = (cell, { x, y, scale }, { width, height }) => {
  const [left, top] = [x + scale * centre(cell).x, y + scale * centre(cell).y];
  return left > 0 && left < width && top > 0 && top < height;
};

test("an empty pot's cells are 32 px wide on a phone", () => {
  assert.equal(fitted([[0, 0]], PHONE).scale * 40, 32);
});

test("a fitted view shows every tile, and an arrow key's cell is brought into view", () => {
  const cells = [
    [-9, 4],
    [8, -5],
    [0, 9],
  ];
  const camera = fitted(cells, PHONE);
  assert.ok(cells.every((cell) => isInView(cell, camera, PHONE)));
  assert.deepEqual(showing(camera, [0, 1], PHONE), camera);
  assert.ok(isInView([20, 3], showing(camera, [20, 3], PHONE), PHONE));
});

test("every point of the view is on a cell that can be tapped", () => {
  for (const factor of [0.1, 1, 1.7]) {
    const camera = zoomed(fitted([], PHONE), factor, PHONE);
    const cells = new Set(cellsInView(camera, PHONE).map(String));
    for (let x = 0; x <= PHONE.width; x += 10)
      for (let y = 0; y <= PHONE.height; y += 10)
        assert.ok(
          cells.has(`${cellAt((x - camera.x) / camera.scale, (y - camera.y) / camera.scale)}`),
        );
  }
});

test("the up and down arrows keep to a column, and undo each other", () => {
  for (const r of [-3, -2, 0, 1]) {
    const up = afterArrow([2, r], "ArrowUp");
    assert.equal(centre(afterArrow(up, "ArrowUp")).x, centre([2, r]).x);
    assert.deepEqual(afterArrow(up, "ArrowDown"), [2, r]);
  }
});

beforeEach(emptyStorage);

const table = (id, time, text = `text ${id}`) => ({ id, text, names: [""], totals: [3], time });

test("a table in the first stored form opens, and spoilt ones are passed over", () => {
  const text = "bonsai-position 1 | round 1 | player 1 to-move | tree leaf 0,1 | end";
  const stored = `{"text":"${text}","names":["Mei"],"totals":[3],"time":5}`;
  for (const [id, value] of Object.entries({ a: stored, b: "{", c: '{"text":7}' }))
    localStorage.setItem(`bonsai-widget:table:${id}`, value);
  assert.deepEqual(keptTables(), [{ id: "a", text, names: ["Mei"], totals: [3], time: 5 }]);
});

test("each table is kept once, and only the oldest make way", () => {
  for (let n = 0; n <= MOST_KEPT; n++) keepTable(table(`${n}`, n));
  keepTable(table("again", 99, "text 5"));
  const ids = keptTables().map(({ id }) => id);
  assert.deepEqual(
    [ids.length, ids[0], ids.at(-1), ids.includes("5")],
    [MOST_KEPT, "again", "1", false],
  );
});
