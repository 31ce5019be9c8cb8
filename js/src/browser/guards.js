// Dropping a second press that the player didn't mean.

import { useRef } from "preact/hooks";

/** @param {EventTarget | null} target */
function controlAt(target) {
  const control =
    target instanceof Element && target.closest("[data-move], [data-tile], [data-action]");
  if (!(control instanceof HTMLElement || control instanceof SVGElement)) return null;
  const { move, tile, action } = control.dataset;
  return { name: move ?? tile ?? action, plays: !action };
}

/**
 * A double click's first half can put another control, or another turn, under the pointer.
 * @param {number} stamp
 * @returns {(event: MouseEvent) => void} A capturing listener that drops the second half then.
 */
export function useClickGuard(stamp) {
  const first = useRef({ stamp, name: /** @type {string | undefined} */ (undefined) });
  return (event) => {
    const control = controlAt(event.target);
    if (event.detail <= 1) {
      first.current = { stamp, name: control?.name };
    } else if (
      control &&
      (control.name !== first.current.name || (control.plays && stamp !== first.current.stamp))
    ) {
      event.stopPropagation();
    }
  };
}

/** Ignores a key's auto-repeat. The focus moves on after each move, so a held key would keep playing. @param {KeyboardEvent} event */
export function dropRepeat(event) {
  if (event.repeat && ["Enter", " "].includes(event.key) && controlAt(event.target)) {
    event.preventDefault();
    event.stopPropagation();
  }
}
