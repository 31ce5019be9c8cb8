// Keeping the focus within the board.

import { useLayoutEffect, useRef } from "preact/hooks";

/** @import { RefObject } from "preact" */

/** The focused element, also inside marimo's shadow DOM. @param {Node} node */
export const focused = (node) => /** @type {Document} */ (node.getRootNode()).activeElement;

// Where the keyboard goes on when the control that it was on has gone, best first.
const NEXT = [
  ".bz-dialog",
  ".bz-goal-choice button",
  ".bz-next",
  '.bz-cell[tabindex="0"]',
  ".bz-prompt .bz-primary",
  ".bz-hand [data-move]",
  ".bz-prompt [data-move^=choose]",
  ".bz-slot [data-move]",
];

/** @param {Node} node */
const playsAMove = (node) => node instanceof Element && node.matches("[data-move]");

/**
 * A focused element that is removed drops the focus to the notebook, and the next key with it.
 * @param {RefObject<HTMLElement | null>} root
 */
export function useKeptFocus(root) {
  const byKeyboard = useRef(false);
  useLayoutEffect(() => {
    const board = root.current;
    if (!board) return;
    /** @type {EventTarget | null} */
    let last = null;
    let waiting = false;
    board.addEventListener("focusin", (event) => (last = event.target));
    board.addEventListener("focusout", ({ target }) => {
      // Removal also fires this. Only an element that is still there was left on purpose.
      queueMicrotask(() => {
        if (last === target && target instanceof Node && target.isConnected) last = null;
      });
    });
    board.addEventListener("keydown", () => (byKeyboard.current = true), true);
    board.addEventListener("pointerdown", () => (byKeyboard.current = false), true);
    // A control that plays is often gone after its click, and removing a focused element is slow.
    board.addEventListener("mousedown", (event) => {
      if (!(event.target instanceof Element && event.target.closest("[data-move], [data-tile]")))
        return;
      event.preventDefault();
      if (focused(board) !== board) board.focus({ preventScroll: true });
    });
    const observer = new MutationObserver((changes) => {
      const gone = last instanceof Node && !last.isConnected && !board.contains(focused(board));
      // A card's slot stays when its move has been played.
      const spent = changes.some(
        ({ target, oldValue }) => oldValue && target === last && !playsAMove(target),
      );
      const dropped = gone || (spent && byKeyboard.current);
      // While a computer plays there is nothing to press, and the focus waits on the board.
      if (!dropped && !(waiting && focused(board) === board)) return;
      const next = byKeyboard.current && NEXT.map((one) => board.querySelector(one)).find(Boolean);
      waiting = byKeyboard.current && !next;
      /** @type {HTMLElement} */ (next || board).focus({ preventScroll: true });
    });
    const moves = { attributeFilter: ["data-move"], attributeOldValue: true };
    observer.observe(board, { childList: true, subtree: true, ...moves });
    return () => observer.disconnect();
  }, [root]);
}
