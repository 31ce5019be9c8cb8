// The module that anywidget loads.

import { render } from "preact";
import { App } from "./app.jsx";
import { Link } from "./link.js";
import { Sprites } from "./sprites.js";

/** @type {import("@anywidget/types").Render} */
function draw({ model, el }) {
  const link = new Link(model);
  const kit = JSON.parse(model.get("_kit"));
  render(<App kit={kit} link={link} sprites={new Sprites(kit.art)} />, el);
  return () => {
    render(null, el);
    link.close();
  };
}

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
