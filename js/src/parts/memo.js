// Drawing only what a move has changed.

import { Component, h } from "preact";
import { useRef } from "preact/hooks";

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
 * A function that never changes and calls the latest `act`, so that a new handler redraws nothing.
 * @template {unknown[]} A @param {(...args: A) => unknown} act @returns {(...args: A) => void}
 */
export function useHandler(act) {
  const latest = useRef(act);
  latest.current = act;
  return useRef((/** @type {A} */ ...args) => void latest.current(...args)).current;
}
