// Drawing only what a move has changed.

import { Component, h } from "preact";

/**
 * `next`, with each part that equals its counterpart in `last` replaced by that very object.
 * @template T @param {unknown} last @param {T} next @returns {T}
 */
export function shared(last, next) {
  if (last === next || !last || !next || typeof last !== "object" || typeof next !== "object")
    return next;
  if (Array.isArray(last) !== Array.isArray(next)) return next;
  const merged = Array.isArray(next) ? [] : {};
  let equal = Object.keys(last).length === Object.keys(next).length;
  for (const [key, value] of Object.entries(next)) {
    const [old, part] = [Reflect.get(last, key), shared(Reflect.get(last, key), value)];
    Reflect.set(merged, key, part);
    equal &&= part === old;
  }
  return /** @type {T} */ (equal ? last : merged);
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
      const keys = new Set([...Object.keys(next), ...Object.keys(this.props)]);
      return [...keys].some((key) => Reflect.get(next, key) !== Reflect.get(this.props, key));
    }

    render() {
      return h(Inner, this.props);
    }
  };
