// The module that anywidget loads.

import { render } from "preact";
import { App } from "./app.jsx";
import { Link } from "./link.js";

/** @type {import("@anywidget/types").AnyWidget} */
export default {
  render({ model, el }) {
    const link = new Link(model);
    const prefix = `bz${Math.random().toString(36).slice(2, 8)}-`;
    render(<App kit={JSON.parse(model.get("_kit"))} link={link} prefix={prefix} />, el);
    return () => {
      render(null, el);
      link.close();
    };
  },
};
