// The module that anywidget loads.

import { render } from "preact";
import { App } from "./app.jsx";
import { preferredLanguage } from "./browser/language.js";
import { Client } from "./client/client.js";
import { Sprites } from "./parts/sprites.js";
import { anywidgetTransport } from "./transports/anywidget.js";
import { recoverFromLateStart } from "./transports/late-start.js";

/** @type {import("@anywidget/types").Render} */
function draw({ model, el }) {
  recoverFromLateStart(model);
  const transport = anywidgetTransport(model);
  const { assets } = transport;
  const client = new Client(transport, preferredLanguage(Object.keys(assets.words)));
  // An element of our own, which full screen may move.
  const holder = el.appendChild(document.createElement("div"));
  render(<App assets={assets} client={client} sprites={new Sprites(assets.art)} />, holder);
  return () => {
    render(null, holder);
    el.replaceChildren();
    client.close();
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
