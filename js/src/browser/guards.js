// Dropping a second press that the player didn't mean.

import { useRef } from "preact/hooks";

// In pixels. A phone counts quick taps on neighbouring cells as a double click too, and both are meant.
const SAME_SPOT = 18;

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
  const first = useRef({ stamp, x: 0, y: 0, name: /** @type {string | undefined} */ (undefined) });
  return (event) => {
    const control = controlAt(event.target);
    const { clientX: x, clientY: y } = event;
    if (event.detail <= 1 || Math.hypot(x - first.current.x, y - first.current.y) > SAME_SPOT) {
      first.current = { stamp, x, y, name: control?.name };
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
