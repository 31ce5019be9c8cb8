// Keeping the board up to date in a page that the browser translates.
//
// A translator swaps each text node for a <font> element, and Preact goes on writing to the node
// that has gone. So once that is seen, each text gets an element of its own, keyed by the text.
// A changed text is then a new element, which the translator translates in its turn.

import { Fragment, h, options } from "preact";
import { useEffect, useState } from "preact/hooks";

const WRAPPER = "bz-text";
// These can hold nothing but text, so they are replaced whole.
const TEXT_ONLY = ["option", "text"];

/** @param {unknown} child @param {number} [at] @returns {unknown} */
function wrapped(child, at = 0) {
  if (Array.isArray(child)) return child.map(wrapped);
  const isText = typeof child === "number" || (typeof child === "string" && child);
  return isText ? h(WRAPPER, { key: `${at} ${child}` }, child) : child;
}

/** @param {import("preact").VNode} vnode */
function wrapTexts(vnode) {
  const { type, props } = vnode;
  if (type === WRAPPER || (typeof type !== "string" && type !== Fragment)) return;
  if (TEXT_ONLY.includes(/** @type {string} */ (type)))
    vnode.key = `${vnode.key} ${props.children}`;
  else props.children = /** @type {import("preact").ComponentChildren} */ (wrapped(props.children));
}

/**
 * Whether the browser has translated the board, which must then be drawn anew once.
 * @param {import("preact").RefObject<Element | null>} root
 */
export function useTranslated(root) {
  const [translated, setTranslated] = useState(false);
  useEffect(() => {
    const board = root.current;
    if (!board || translated) return;
    const start = () => {
      options.vnode = wrapTexts;
      setTranslated(true);
    };
    const observer = new MutationObserver((changes) => {
      if (changes.some(({ addedNodes }) => [...addedNodes].some(isFont))) start();
    });
    observer.observe(board, { childList: true, subtree: true });
    if (board.querySelector("font")) start();
    return () => observer.disconnect();
  }, [root, translated]);
  return translated;
}

/** @param {Node} node */
const isFont = (node) => node.nodeName === "FONT";
