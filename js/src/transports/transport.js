// The page's end of the line to a session. No component knows which transport it has.

/** @import { Assets, Message, Reply, View } from "../client/protocol.js" */

/**
 * @typedef {object} Update What has come from the session, in any order.
 * @property {View} [view]
 * @property {Reply} [reply]
 * @property {string | null} [language] Null to follow the browser.
 * @property {boolean} [stale] Whether a newer view must be asked for.
 */

/**
 * @typedef {object} Transport
 * @property {string} name Its troubles are told by the catalogue's `NAME.busy`, `NAME.silent`,
 *   `NAME.gone` and `NAME.kept`.
 * @property {Assets} assets
 * @property {boolean} [skipsPreviews]
 * @property {(message: Message) => void} send Throws if the line is closed.
 * @property {(listen: (update: Update) => void) => () => void} subscribe
 *   Gives the present view at once, and returns a function that ends the subscription.
 * @property {() => "open" | "busy" | "connecting" | "gone"} status
 * @property {(language: string) => void} setLanguage
 */

/** The fields of a view that are sent only when they change (hosts/updates.py). */
export const LARGE_FIELDS = ["trees", "log", "record"];
