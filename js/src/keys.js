// What a key press means, on any keyboard layout.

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
 * Enter, unless it only confirms what an input method has composed. Safari has ended the
 * composition by then, and says so only by the key code.
 * @param {Pick<KeyboardEvent, "key" | "keyCode" | "shiftKey" | "isComposing" | "repeat">} press
 */
export const submits = ({ key, keyCode, shiftKey, isComposing, repeat }) =>
  key === "Enter" && !shiftKey && !isComposing && keyCode !== 229 && !repeat;
