// A sheet laid over the board. The rest of the board is inert until it closes. It is not a modal
// <dialog>, which would block the whole notebook.

import { useLayoutEffect, useRef } from "preact/hooks";
import { focused } from "../browser/focus.js";
import { boardOf } from "../browser/surroundings.js";
import { usePage } from "../context.js";
import { Action, classes } from "./button.jsx";
import { useHandler } from "./memo.js";

/** The open sheets. One that is closing is still in the page. @type {WeakSet<Element>} */
const open = new WeakSet();

/** @param {{title: string, look?: string, onClose: () => void, children: import("preact").ComponentChildren}} props */
export function Dialog({ title, look, onClose, children }) {
  const sheet = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const own = /** @type {HTMLElement} */ (sheet.current);
    const [board, opener] = [boardOf(own), focused(own)];
    // Parts of the board come and go behind a sheet, as when a bot moves.
    const observer = new MutationObserver(() => shield(board));
    observer.observe(board, { childList: true, subtree: true });
    open.add(own);
    shield(board);
    own.focus();
    return () => {
      observer.disconnect();
      open.delete(own);
      shield(board);
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  const close = useHandler(onClose);
  // On the plain page Back closes the sheet. With a CloseWatcher, Android's Back stays on the screen.
  const isPlainPage = Boolean(usePage().host.onView);
  useLayoutEffect(() => {
    if (!isPlainPage) return;
    const Watcher = Reflect.get(window, "CloseWatcher");
    const watcher = Watcher && new Watcher();
    watcher?.addEventListener("close", close);
    addEventListener("popstate", close);
    return () => {
      watcher?.destroy();
      removeEventListener("popstate", close);
    };
  }, []);

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (event.key !== "Escape") return;
    // Only this sheet closes: not one below it, and not the full screen.
    event.preventDefault();
    event.stopPropagation();
    onClose();
  };

  return (
    <div class="bz-overlay">
      <div class="bz-backdrop" aria-hidden="true" onClick={onClose} />
      <div
        ref={sheet}
        class={classes("bz-dialog", look)}
        role="dialog"
        aria-label={title}
        tabIndex={-1}
        onKeyDown={onKeyDown}
      >
        <div class="bz-dialog-head">
          <h3 class="bz-heading bz-clip">{title}</h3>
          <Action action="close" glyph="close" onClick={onClose} />
        </div>
        {children}
      </div>
    </div>
  );
}

/** Makes the board inert but for its top sheet and its alerts. @param {Element} board */
function shield(board) {
  for (const part of board.querySelectorAll("[inert]")) part.removeAttribute("inert");
  const top = [...board.querySelectorAll(".bz-dialog")].findLast((one) => open.has(one));
  for (let kept = top?.parentElement; kept && kept !== board; kept = kept.parentElement)
    for (const other of kept.parentElement?.children ?? [])
      if (other !== kept && !other.matches(".bz-alerts, .bz-tooltip, dialog"))
        other.setAttribute("inert", "");
}
