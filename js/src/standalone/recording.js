// The views that a standalone page carries (session/standalone/recording.py).

/** @import { Assets, GameView } from "../client/protocol.js" */

/**
 * @typedef {object} Recording
 * @property {Assets} assets
 * @property {string | null} language
 * @property {object[]} pool Each list and dict once. Within one, `[n]` stands for the pool's nth.
 * @property {number[]} after The view after each ply, as its place in the pool.
 * @property {Record<number, number>} before The view just before each turn, by its first ply.
 */

/** @param {string} base64 @returns {Promise<Recording>} */
export function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated).json();
}

/** @param {Recording} recording @returns {(ply: number, before: boolean) => GameView} */
export function viewsOf({ pool, after, before }) {
  /** @type {(value: any) => any} */
  const whole = (value) => (Array.isArray(value) ? expanded(pool[value[0]]) : value);
  // Each view is built anew, since the client alters those that it is given.
  /** @type {(node: object) => any} */
  const expanded = (node) =>
    Array.isArray(node)
      ? node.map(whole)
      : Object.fromEntries(Object.entries(node).map(([key, value]) => [key, whole(value)]));
  return (ply, isBefore) => expanded(pool[(isBefore ? before[ply] : undefined) ?? after[ply]]);
}
