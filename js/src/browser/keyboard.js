// What a key press means, on any layout, and which presses the board keeps to itself.

/** @typedef {Pick<KeyboardEvent, "key" | "code" | "keyCode" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">} Press */

/**
 * The letter of a Ctrl or Cmd shortcut, in lower case, or "" if the press is none.
 * @param {Press} press
 */
export function shortcut({ key, code, keyCode, ctrlKey, metaKey, altKey }) {
  // Windows reports AltGr, which types letters such as ż, as Ctrl+Alt.
  if (!(ctrlKey || metaKey) || altKey) return "";
  // A layout with no Latin letters gives each key one as its `keyCode`.
  const letter = [key, String.fromCharCode(keyCode)].find((one) => /^[a-z]$/i.test(one));
  if (letter) return letter.toLowerCase();
  // Punctuation is no letter, wherever its key lies.
  return /^[ -~]$/.test(key) ? "" : (/^Key(.)$/.exec(code)?.[1].toLowerCase() ?? "");
}

/** @param {Press} press @returns {"undo" | "redo" | null} */
export function undoOrRedo(press) {
  const letter = shortcut(press);
  if (letter === "z") return press.shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : null;
}

/**
 * Whether a press is an Enter that submits, and not one that confirms an input method's text.
 * Safari has ended the composition by then, and tells of it only by the key code 229.
 * @param {Pick<KeyboardEvent, "key" | "keyCode" | "shiftKey" | "isComposing" | "repeat">} press
 */
export const submits = ({ key, keyCode, shiftKey, isComposing, repeat }) =>
  key === "Enter" && !shiftKey && !isComposing && keyCode !== 229 && !repeat;

/** Whether a press activates an SVG shape like a button. Shift+Enter runs the notebook's cell. @param {Press} press */
export const activates = ({ key, shiftKey }) => (key === "Enter" && !shiftKey) || key === " ";

/** @param {Event} event */
export const isInTextField = ({ target }) =>
  target instanceof Element && target.matches(":read-write");

/** Whether a press is in a form, where running the cell again would lose what was filled in. @param {Event} event */
const isInForm = ({ target }) =>
  target instanceof Element && target.matches("input, select, textarea, .bz-form *");

/** Keeps a press from the notebook. JupyterLab would take `dd` as "delete this cell". @param {KeyboardEvent} event */
export function keepKey(event) {
  const runsCell = event.key === "Enter" && event.shiftKey && !isInForm(event);
  if (!runsCell && shortcut(event) !== "s") event.stopPropagation();
}

/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Within `[data-arrows]` the arrows go between buttons, so Tab needn't stop at each. @param {KeyboardEvent} event */
export function followArrow(event) {
  const { target, key } = event;
  const group =
    target instanceof HTMLButtonElement && key in ARROW_STEPS && target.closest("[data-arrows]");
  if (!group) return;
  const buttons = [...group.querySelectorAll("button")];
  buttons.at((buttons.indexOf(target) + ARROW_STEPS[key]) % buttons.length)?.focus();
  event.preventDefault();
}
