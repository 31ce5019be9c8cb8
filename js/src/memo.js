// Drawing only what a move has changed.

import { Component, h } from "preact";
import { useRef } from "preact/hooks";

/**
 * `next`, with each part that equals its counterpart in `last` replaced, in place, by that object.
 * @template T @param {unknown} last @param {T} next @returns {T}
 */
export function shared(last, next) {
  if (last === next || !last || !next || typeof last !== "object" || typeof next !== "object")
    return next;
  if (Array.isArray(last) !== Array.isArray(next)) return next;
  const old = /** @type {Record<string, unknown>} */ (last);
  const parts = /** @type {Record<string, unknown>} */ (next);
  let equal = Object.keys(old).length === Object.keys(parts).length;
  for (const key in parts) {
    if (parts[key] !== old[key]) parts[key] = shared(old[key], parts[key]);
    equal &&= parts[key] === old[key];
  }
  return equal ? /** @type {T} */ (last) : next;
}

/**
 * A component that is drawn again only when one of its props is another object.
 * @template {object} P @param {import("preact").FunctionComponent<P>} Inner
 * @returns {import("preact").ComponentType<P>}
 */
export const memo = (Inner) =>
  /** @extends {Component<P>} */
  class extends Component {
    /** @param {P} next */
    shouldComponentUpdate(next) {
      for (const key in next) if (next[key] !== this.props[key]) return true;
      for (const key in this.props) if (!(key in next)) return true;
      return false;
    }

    render() {
      return h(Inner, this.props);
    }
  };

/**
 * One lasting function that calls the latest `act`, so that a handler alone redraws nothing.
 * @template {unknown[]} A @param {(...args: A) => unknown} act @returns {(...args: A) => void}
 */
export function useHandler(act) {
  const latest = useRef(act);
  latest.current = act;
  return useRef((/** @type {A} */ ...args) => void latest.current(...args)).current;
}
