import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const SOURCE = new URL("../src/", import.meta.url);
const read = (path) => readFileSync(new URL(path, SOURCE), "utf8");
const sheets = readdirSync(SOURCE, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".css") && !["index.css", "page/cover.css"].includes(path));

test("every sheet is in the bundle", () => {
  const imported = [...read("index.css").matchAll(/@import "\.\/(.+)"/g)].map(([, path]) => path);
  assert.deepEqual(imported.sort(), sheets.toSorted());
});

test("a class has rules of its own in one sheet only", () => {
  const homes = new Map();
  for (const sheet of sheets)
    for (const [, name] of read(sheet).matchAll(/^ *\.(bz-[\w-]+)(?:,| \{)$/gm))
      homes.set(name, new Set(homes.get(name)).add(sheet));
  assert.deepEqual([...homes.get("bz-prompt")], ["table/prompt.css"]);
  const scattered = [...homes].filter(([, found]) => found.size > 1);
  assert.deepEqual(scattered, []);
});
