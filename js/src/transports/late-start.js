// If a busy page takes over two seconds to load a widget's module, anywidget 0.11 draws the widget
// but drops every message that the kernel ever sends it. "Run all" on a slow machine is enough.

/** @import { AnyModel } from "@anywidget/types" */

/**
 * The parts of ipywidgets' own model that are needed here.
 * @typedef {object} WidgetModel
 * @property {(message: object) => Promise<void>} _handle_comm_msg
 * @property {{on_msg: (hear: Function) => void, send: (data: object) => void}} comm
 */

/** Makes such a model receive messages again. @param {AnyModel} model */
export async function recoverFromLateStart(model) {
  /** @type {WidgetModel | undefined} */
  let whole;
  try {
    const found = await model.widget_manager.get_model(model.get("_comm_id"));
    whole = /** @type {WidgetModel} */ (/** @type {unknown} */ (found));
    // An empty message does nothing, and is refused only by a model that drops them all.
    await whole?._handle_comm_msg?.({ content: { data: {} } });
  } catch {
    // Some hosts have no widget manager.
    if (!whole?.comm) return;
    const withoutAnywidget = Object.getPrototypeOf(Object.getPrototypeOf(whole));
    whole.comm.on_msg(withoutAnywidget._handle_comm_msg.bind(whole));
    whole.comm.send({ method: "request_state" });
  }
}
