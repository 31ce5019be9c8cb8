// One tooltip for the whole board. It reads its text off the element, so hover redraws nothing else.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { scaleOf } from "../browser/surroundings.js";
import { usePage } from "../context.js";

const GAP = 6;

/** The attributes that give an element a tooltip. @param {string} title @param {string} about */
export const tip = (title, about) => ({ "data-tip-title": title, "data-tip": about });

/** @param {{root: import("preact").RefObject<HTMLElement | null>}} props */
export function Tooltip({ root }) {
  const { client } = usePage();
  const [, redraw] = useState({});
  const wanted = useRef(/** @type {HTMLElement | null} */ (null));
  const owner = wanted.current;
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));

  useEffect(() => {
    const board = root.current;
    if (!board) return;
    /** @param {Event} event @returns {HTMLElement | null} */
    const find = ({ target }) => (target instanceof Element ? target.closest("[data-tip]") : null);
    /** @param {HTMLElement | null} next */
    const setOwner = (next) => {
      const lingers = !next && box.current;
      if (lingers || next !== wanted.current) redraw({});
      wanted.current = next;
    };
    const listeners = new AbortController();
    /** @template {keyof HTMLElementEventMap} K @param {K} type @param {(event: HTMLElementEventMap[K]) => unknown} act */
    const on = (type, act) => board.addEventListener(type, act, { signal: listeners.signal });
    // `pointerover` would also fire when a card slides under a pointer at rest.
    on("pointermove", (event) => event.pointerType === "touch" || setOwner(find(event)));
    on("pointerleave", (event) => event.pointerType === "touch" || setOwner(null));
    on("focusin", (event) => setOwner(find(event)?.matches(":focus-visible") ? find(event) : null));
    on("focusout", () => setOwner(null));
    // Captured, since the click may turn a control into something that only explains itself.
    /** @param {Event} event */
    const press = (event) => {
      if (find(event)?.matches(".bz-info")) setOwner(find(event));
      else wanted.current = null;
    };
    board.addEventListener("click", press, { capture: true, signal: listeners.signal });
    // After a move the next view's drawing hides the tip. A redraw now would delay that view.
    on("click", () => wanted.current || client.awaited.length || setOwner(null));
    on("keydown", (event) => event.key === "Escape" && setOwner(null));
    return () => listeners.abort();
  }, [root, client]);

  useLayoutEffect(() => {
    const [tooltip, parent] = [box.current, box.current?.parentElement];
    if (!tooltip || !owner || !parent) return;
    const [near, frame] = [owner.getBoundingClientRect(), parent.getBoundingClientRect()];
    const { width, height } = tooltip.getBoundingClientRect();
    const left = near.left + near.width / 2 - width / 2 - frame.left;
    const fitsBelow = near.bottom + height + 2 * GAP < Math.min(frame.bottom, innerHeight);
    const top = (fitsBelow ? near.bottom + GAP : near.top - height - GAP) - frame.top;
    const scale = scaleOf(parent);
    tooltip.style.left = `${Math.max(GAP, Math.min(left, frame.width - width - GAP)) / scale}px`;
    tooltip.style.top = `${top / scale}px`;
  });

  if (!owner?.isConnected || !owner.dataset.tip) return null;
  return (
    <div ref={box} class="bz-tooltip" role="tooltip">
      {owner.dataset.tipTitle && <strong class="bz-sentence">{owner.dataset.tipTitle}</strong>}
      {owner.dataset.tip}
    </div>
  );
}
