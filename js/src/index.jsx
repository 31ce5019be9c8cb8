// The module that anywidget loads.

import { draw } from "./widget/draw.jsx";

/**
 * anywidget loads this module anew for every board. Each uses the first copy of the same source,
 * whose code the browser has compiled already, and whose bitmaps are drawn.
 * @type {Map<string, typeof draw>}
 */
const copies = Reflect.get(window, "bonsaiCopies") ?? new Map();
Reflect.set(window, "bonsaiCopies", copies);

/** @type {import("@anywidget/types").AnyWidget} */
export default {
  render(props) {
    const source = props.model.get("_esm");
    const first = copies.get(source) ?? draw;
    copies.set(source, first);
    return first(props);
  },
};
