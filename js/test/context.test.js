import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { makePage, SIDED_GOAL } from "../src/context.js";

function pageIn(language) {
  const file = new URL(`../../bonsai_widget/locales/${language}/board.json`, import.meta.url);
  const words = { [language]: JSON.parse(readFileSync(file, "utf8")) };
  return makePage({ words, goals: { [SIDED_GOAL]: { demand: {} } } }, { language });
}

test("a label takes its language's colon, and a user's braces stay as they are", () => {
  assert.equal(pageIn("en").labelled("{text}", "$& {label}"), "{text}: $& {label}");
  assert.equal(pageIn("zh").labelled("羊皮纸", 4), "羊皮纸：4");
});

test("a date has its year only if that is not this one", (context) => {
  context.mock.timers.enable({ apis: ["Date"], now: new Date(2030, 5, 1) });
  const { date } = pageIn("zh");
  assert.match(date(new Date(2030, 0, 2, 9, 5).getTime()), /^1月2日 0?9:05$/);
  assert.match(date(new Date(2029, 0, 2, 9, 5).getTime()), /^2029年1月2日/);
});
