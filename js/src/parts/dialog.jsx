// A sheet laid over the board. It keeps the focus until it is closed, and then gives it back.

import { useLayoutEffect, useRef } from "preact/hooks";
import { usePage } from "../context.js";
import { focused } from "../focus.js";
import { useHandler } from "../memo.js";
import { Action, classes } from "./button.jsx";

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
    const stops = [...sheet.current.querySelectorAll("button")];
    const [edge, other] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
    if (event.target === edge || (event.shiftKey && event.target === sheet.current)) {
      event.preventDefault();
      other?.focus();
    }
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
