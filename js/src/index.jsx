// The module that anywidget loads.

import { render } from "preact";
import { App } from "./app.jsx";
import { Link } from "./link.js";
import { Sprites } from "./sprites.js";

/** @type {import("@anywidget/types").AnyWidget} */
export default {
  render({ model, el }) {
    const link = new Link(model);
    const kit = JSON.parse(model.get("_kit"));
    render(<App kit={kit} link={link} sprites={new Sprites(kit.art)} />, el);
    return () => {
      render(null, el);
      link.close();
    };
  },
};
