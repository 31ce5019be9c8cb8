// The pictures that the kernel has sent ahead, one for each move (ui/foresight.py).

import { shared } from "./memo.js";

/** @import { Message, Outcome, View } from "./types.js" */

export class Foresight {
  /** @type {Record<string, Outcome>} */
  outcomes = {};

  /**
   * @param {number} tick The position that it is for.
   * @param {string[][]} trees In that position.
   * @param {string | null} kind The tile in hand.
   */
  constructor(tick, trees, kind) {
    this.tick = tick;
    this.trees = trees;
    this.kind = kind;
  }

  /** The picture that a message will be answered with, if known. @param {Message} message @param {View} view */
  after(message, view) {
    const timely = message.do === "play" && message.stamp === view.stamp && this.tick === view.tick;
    const outcome = timely && this.outcomes[String(message.move)];
    if (!outcome || !view.table) return null;
    const table = { ...view.table, ...outcome.view.table };
    const scenes = outcome.scenes.map((lines, pot) => {
      const known = this.trees[table.seat][pot].split("\n");
      return lines.map((line) => (typeof line === "number" ? known[line] : line)).join("\n");
    });
    return {
      view: shared(view, { ...view, ...outcome.view, table }),
      trees: this.trees.with(table.seat, scenes),
    };
  }
}
