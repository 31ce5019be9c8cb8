// A sheet laid over the board. It keeps the focus until it is closed, and then gives it back.

import { useLayoutEffect, useRef } from "preact/hooks";
import { focused } from "../browser/focus.js";
import { usePage } from "../context.js";
import { Action, classes } from "./button.jsx";
import { useHandler } from "./memo.js";

/** @param {{title: string, look?: string, onClose: () => void, children: import("preact").ComponentChildren}} props */
export function Dialog({ title, look, onClose, children }) {
  const sheet = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const opener = sheet.current && focused(sheet.current);
    sheet.current?.focus();
    return () => {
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
    if (event.key === "Escape") {
      // Only this sheet closes: not one below it, and not the full screen.
      event.preventDefault();
      event.stopPropagation();
      onClose();
    }
    if (event.key !== "Tab" || !sheet.current) return;
    event.stopPropagation();
    wrapTab(sheet.current, event);
  };

  return (
    <div class="bz-overlay">
      <div class="bz-backdrop" aria-hidden="true" onClick={onClose} />
      <div
        ref={sheet}
        class={classes("bz-dialog", look)}
        role="dialog"
        aria-modal="true"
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

/** Tab goes from a sheet's last stop to its first, and Shift+Tab the other way. @param {HTMLElement} sheet @param {KeyboardEvent} event */
function wrapTab(sheet, event) {
  /** @type {NodeListOf<HTMLElement>} */
  const controls = sheet.querySelectorAll("button, input, select, textarea, [tabindex]");
  const stops = [...controls].filter(
    (one) => one.tabIndex >= 0 && one.getClientRects().length && !one.closest("[data-away]"),
  );
  // The focus may be on no stop: the arrow keys reach controls that Tab passes over.
  const from = /** @type {Node} */ (event.target);
  const ahead = event.shiftKey
    ? Node.DOCUMENT_POSITION_PRECEDING
    : Node.DOCUMENT_POSITION_FOLLOWING;
  if (stops.some((stop) => from.compareDocumentPosition(stop) & ahead)) return;
  event.preventDefault();
  stops.at(event.shiftKey ? -1 : 0)?.focus();
}
