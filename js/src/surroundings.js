// Getting along with the page round the board: its theme, its keys and its focus.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { shortcut } from "./keys.js";

/** @import { RefObject } from "preact" */

// How JupyterLab, Voilà, marimo, VS Code and Colab mark a dark theme.
const DARK =
  '[data-jp-theme-light="false"], .theme-dark, .dark, [data-theme="dark"], .vscode-dark, [theme="dark"]';
const isDark = () => document.body.matches(DARK) || document.documentElement.matches(DARK);

export function useDarkTheme() {
  const [dark, setDark] = useState(isDark);
  useEffect(() => {
    const observer = new MutationObserver(() => setDark(isDark()));
    observer.observe(document.body, { attributes: true });
    observer.observe(document.documentElement, { attributes: true });
    return () => observer.disconnect();
  }, []);
  return dark;
}

// A browser's own tabs and address bar.
const BROWSER_BARS = 110;

/** In a frame, as in VS Code and Colab, the window is as tall as its content, not as the screen. */
export const isFramed = () => window !== window.top || innerHeight > 2 * screen.availHeight;

export const windowHeight = () =>
  isFramed() ? `${screen.availHeight - BROWSER_BARS}px` : "100svh";

export const prefersLessMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Running the cell again would lose what has been filled in. @param {Event} event */
const isInForm = ({ target }) =>
  target instanceof Element && target.matches("input, select, textarea, .bz-form *");

/** JupyterLab would take `dd` on the board as "delete this cell". @param {KeyboardEvent} event */
export function keepKey(event) {
  const runsCell = event.key === "Enter" && event.shiftKey && !isInForm(event);
  if (!runsCell && shortcut(event) !== "s") event.stopPropagation();
}

/** @param {Element} inside */
export const boardOf = (inside) => /** @type {HTMLElement} */ (inside.closest(".bz-board"));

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

/** An element's size in pixels. @param {RefObject<Element | null>} element */
export function useSize(element) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const node = element.current;
    if (!node) return;
    const measure = () => setSize({ width: node.clientWidth, height: node.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(node);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}
