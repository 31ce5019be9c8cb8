// What became of clicks that got no reply. They are never sent again, since they may have arrived.

/** @import { Action, View } from "./protocol.js" */

/**
 * @typedef {object} Unanswered
 * @property {Action[]} actions The clicks that may have reached the session.
 * @property {View} before The view that they would have changed.
 */

/** @param {View} view */
const placeOf = (view) =>
  "table" in view && view.screen !== "editor" ? { screen: view.screen, ...view.table } : null;

/**
 * @param {Unanswered} unanswered
 * @param {View | null} now Null while the line is down, and may bring news of them yet.
 * @returns {"unplayed" | "unsure" | null} Null if they were played.
 */
export function fateOf({ actions, before }, now) {
  if (!actions.length) return "unplayed";
  const [from, to] = [placeOf(before), now && placeOf(now)];
  const areMoves = actions.every((action) => ["play", "undo", "redo"].includes(action.do));
  if (!from || !to || from.screen !== to.screen || !areMoves) return "unsure";
  const isAsBefore = from.ply === to.ply && from.phase === to.phase && from.seat === to.seat;
  const arePlays = actions.every((action) => action.do === "play");
  if (isAsBefore && (arePlays || actions.length === 1)) return "unplayed";
  return arePlays && to.ply >= from.ply + actions.length ? null : "unsure";
}
