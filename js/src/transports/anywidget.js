// A Jupyter widget's model as a transport: views come in traits, and replies as custom messages.

import { LARGE_FIELDS } from "./transport.js";

/** @import { AnyModel } from "@anywidget/types" */
/** @import { Transport, Update } from "./transport.js" */

const TRAITS = ["_view", ...LARGE_FIELDS.map((field) => `_${field}`), "_behind", "language"];

/**
 * @param {AnyModel} model
 * @param {() => object} extras Gives what else should go with a message.
 * @returns {Transport}
 */
export function anywidgetTransport(model, extras) {
  /** @type {Map<string, {json: string, value: unknown}>} */
  const parsed = new Map();

  /** Reads a trait's JSON, which is parsed once for each change. @param {string} trait */
  function read(trait) {
    const json = model.get(trait);
    if (parsed.get(trait)?.json !== json) parsed.set(trait, { json, value: JSON.parse(json) });
    return parsed.get(trait)?.value;
  }

  /** @returns {Update} */
  function state() {
    const apart = LARGE_FIELDS.map((field) => [field, read(`_${field}`)]);
    return {
      view: Object.assign(Object.fromEntries(apart), read("_view")),
      language: model.get("language") || null,
      stale: model.get("_behind"),
    };
  }

  return {
    name: "kernel",
    assets: JSON.parse(model.get("_assets")),
    // As text both ways, since JupyterLite's kernel drops each null and each None.
    send: (message) => model.send({ json: JSON.stringify(message), ...extras() }),

    subscribe(listen) {
      // Traits that change together each fire an event.
      let heard = /** @type {unknown[]} */ ([]);
      const changed = () => {
        const now = TRAITS.map((trait) => model.get(trait));
        if (now.every((value, at) => value === heard[at])) return;
        heard = now;
        listen(state());
      };
      /** @type {Record<string, (content: {json: string}) => void>} */
      const listeners = {
        ...Object.fromEntries(TRAITS.map((trait) => [`change:${trait}`, changed])),
        "msg:custom": ({ json }) => listen({ reply: JSON.parse(json) }),
        comm_live_update: () => listen({ stale: true }),
      };
      for (const event in listeners) model.on(event, listeners[event]);
      changed();
      return () => {
        for (const event in listeners) model.off(event, listeners[event]);
      };
    },

    status() {
      const kernel = kernelOf(model);
      if (kernel === null || kernel?.status === "dead") return "gone";
      if (kernel && kernel.connectionStatus !== "connected") return "connecting";
      return kernel?.status === "busy" ? "busy" : "open";
    },

    setLanguage(language) {
      model.set("language", language);
      try {
        model.save_changes();
      } catch {
        // The page can change its language without a kernel.
      }
    },
  };
}

/**
 * The model's kernel. Only JupyterLab, Notebook and Voilà let a widget see it.
 * @param {AnyModel} model @returns {{status: string, connectionStatus: string} | null | undefined}
 */
export function kernelOf(model) {
  try {
    return Reflect.get(model.widget_manager, "kernel");
  } catch {
    return undefined;
  }
}
