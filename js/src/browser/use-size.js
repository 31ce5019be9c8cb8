// Measuring an element.

import { useLayoutEffect, useState } from "preact/hooks";

/** @import { RefObject } from "preact" */

/** An element's size in pixels. @param {RefObject<Element | null>} element */
export function useSize(element) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const node = element.current;
    if (!node) return;
    const measure = () => setSize({ width: node.clientWidth, height: node.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(node);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}
