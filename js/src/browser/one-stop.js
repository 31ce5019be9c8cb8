// A list that is one stop for Tab, however many rows and buttons it has.

import { useLayoutEffect, useRef } from "preact/hooks";

/** @param {Element | null | undefined} within */
const buttonsIn = (within) => [...(within?.querySelectorAll("button") ?? [])];

/** The attributes of such a list. Up and down go between its rows, and left and right along one. */
export function useOneStop() {
  const list = useRef(/** @type {HTMLUListElement | null} */ (null));
  const last = useRef(/** @type {EventTarget | null} */ (null));
  const moveStop = () => {
    const buttons = buttonsIn(list.current);
    const stop = buttons.find((one) => one === last.current) ?? buttons[0];
    for (const one of buttons) one.tabIndex = one === stop ? 0 : -1;
  };
  useLayoutEffect(moveStop);
  return {
    ref: list,
    /** @param {FocusEvent} event */
    onFocusIn({ target }) {
      last.current = target;
      moveStop();
    },
    /** @param {KeyboardEvent} event */
    onKeyDown(event) {
      const button = /** @type {HTMLButtonElement} */ (event.target);
      const row = button.closest("li");
      const along = buttonsIn(row);
      const column = along.indexOf(button);
      /** @param {Element | null | undefined} other */
      const level = (other) => buttonsIn(other)[column] ?? buttonsIn(other)[0];
      /** @type {Record<string, HTMLElement | undefined>} */
      const next = {
        ArrowLeft: along[column - 1],
        ArrowRight: along[column + 1],
        ArrowUp: level(row?.previousElementSibling),
        ArrowDown: level(row?.nextElementSibling),
      };
      if (!(event.key in next)) return;
      event.preventDefault();
      next[event.key]?.focus();
    },
  };
}
