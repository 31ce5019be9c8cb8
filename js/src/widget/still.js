// A widget in an exported page has its last view, and no kernel to ask for another.

import { kernelOf } from "../transports/anywidget.js";
import { recordedTransport } from "../transports/recorded.js";

/** @import { AnyModel } from "@anywidget/types" */
/** @import { View } from "../client/protocol.js" */
/** @import { Transport } from "../transports/transport.js" */

export const STILL_ACTIONS = ["summary", "close"];

/** An export's widgets are made from saved state, so they have no line to a kernel. @param {AnyModel} model */
export async function isExported(model) {
  if (kernelOf(model) !== undefined) return false;
  try {
    // Only ipywidgets' own manager makes widgets from saved state. marimo's is another.
    if (!("set_state" in model.widget_manager)) return false;
    const whole = await model.widget_manager.get_model(model.get("_comm_id"));
    return Reflect.get(whole, "comm_live") === false && !Reflect.get(whole, "comm");
  } catch {
    return false; // some hosts have no widget manager
  }
}

/** @param {Transport} live */
export function stillTransport(live) {
  /** @type {import("../transports/transport.js").Update} */
  let saved = {};
  live.subscribe((update) => {
    saved = update;
  })();
  const view = stilled(/** @type {View} */ (saved.view));
  return recordedTransport(live.assets, view, () => view, saved.language ?? null);
}

/** The view with nothing to play, to wait for or to keep. @param {View} view @returns {View} */
function stilled(view) {
  const still = { ...view, delay: null, folder: null };
  if ("table" in still) still.table = { ...still.table, moves: null };
  if (still.screen === "game") {
    still.kept = null;
    // A replay's tips speak of a slider, which is not drawn.
    still.replaying = false;
    if (!still.advice) still.noted = null;
  }
  if ("analysis" in still && still.analysis?.due) still.analysis = null;
  return still;
}
