import assert from "node:assert/strict";
import { test } from "node:test";
import { shortcut, submits, undoOrRedo } from "../src/browser/keyboard.js";

/** @param {string} key @param {string} code @param {number} keyCode */
const ctrl = (key, code, keyCode, more = {}) => ({
  ...{ key, code, keyCode, ctrlKey: true, metaKey: false, altKey: false, shiftKey: false },
  ...more,
});

test("Ctrl+Z undoes on every layout", () => {
  for (const [layout, press] of Object.entries({
    english: ctrl("z", "KeyZ", 90),
    capsLock: ctrl("Z", "KeyZ", 90),
    mac: ctrl("z", "KeyZ", 90, { ctrlKey: false, metaKey: true }),
    german: ctrl("z", "KeyY", 90),
    french: ctrl("z", "KeyW", 90),
    russian: ctrl("я", "KeyZ", 90),
    russianWithNoKeyCode: ctrl("я", "KeyZ", 0),
    greek: ctrl("ζ", "KeyZ", 90),
    inputMethod: ctrl("Process", "KeyZ", 229),
  }))
    assert.equal(undoOrRedo(press), "undo", layout);
});

test("Ctrl+Y and Ctrl+Shift+Z redo, and Ctrl+S is known too", () => {
  assert.equal(undoOrRedo(ctrl("y", "KeyZ", 89)), "redo");
  assert.equal(undoOrRedo(ctrl("н", "KeyY", 89)), "redo");
  assert.equal(undoOrRedo(ctrl("(", "KeyZ", 90, { shiftKey: true })), "redo"); // Thai
  assert.equal(shortcut(ctrl("ы", "KeyS", 83)), "s");
});

test("another character on the key where English has Z does nothing", () => {
  assert.equal(undoOrRedo(ctrl("w", "KeyZ", 87)), null);
  assert.equal(undoOrRedo(ctrl(";", "KeyZ", 186)), null);
  assert.equal(undoOrRedo(ctrl("ż", "KeyZ", 90, { altKey: true })), null);
  assert.equal(undoOrRedo(ctrl("z", "KeyZ", 90, { ctrlKey: false })), null);
});

test("Enter submits, but not with Shift, held down or within an input method", () => {
  const enter = { key: "Enter", keyCode: 13, shiftKey: false, isComposing: false, repeat: false };
  assert.ok(submits(enter));
  for (const other of [
    { shiftKey: true },
    { isComposing: true },
    { keyCode: 229 },
    { repeat: true },
  ])
    assert.ok(!submits({ ...enter, ...other }));
});
