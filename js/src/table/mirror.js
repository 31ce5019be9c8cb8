// Whether this browser draws the pots mirrored. The game itself knows nothing of it.

import { useEffect, useState } from "preact/hooks";
import { read, write } from "../browser/storage.js";

const KEY = "bonsai-widget:mirrored";
// Tells every board on the page, even where the storage is blocked.
const choices = new EventTarget();

/** @param {boolean} mirrored */
export function setMirrored(mirrored) {
  write(KEY, mirrored);
  choices.dispatchEvent(new CustomEvent("change", { detail: mirrored }));
}

/** Whether a view may be mirrored. Lessons and a replay's notes can't be: they speak of left and right. @param {import("../client/protocol.js").View} view */
export const canMirror = (view) =>
  ["puzzles", "practice", "review", "editor"].includes(view.screen) ||
  (view.screen === "game" && !view.noted?.length);

export function useMirrorChoice() {
  const [mirrored, set] = useState(() => read(KEY) === true);
  useEffect(() => {
    /** @param {Event} event */
    const follow = (event) => set(/** @type {CustomEvent<boolean>} */ (event).detail);
    choices.addEventListener("change", follow);
    return () => choices.removeEventListener("change", follow);
  }, []);
  return mirrored;
}
