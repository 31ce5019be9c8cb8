// The order and the words of a review's turns.

/** @import { JudgedTurn } from "../client/protocol.js" */

/** The places of the turns whose cost has a size, the costliest first. @param {JudgedTurn[]} turns */
export const byCost = (turns) =>
  [...turns.keys()].filter((at) => turns[at].size).sort((a, b) => turns[b].cost - turns[a].cost);

/** A cost rounded down, so that none reads as one of the next size. @param {number} cost */
export const costText = (cost) => String(Math.floor(cost));

/** What a turn cost, as a sentence. @param {import("../context.js").Page} page @param {JudgedTurn} turn */
export function costSentence({ t }, { loss, chanceLost, missedWin, cost }) {
  if (missedWin) return t("graph.cost-win");
  if (!loss && !chanceLost) return "";
  const what = chanceLost ? (loss ? "both" : "chance") : "points";
  const figures = { loss: loss.toFixed(1), chance: chanceLost ?? "", cost: costText(cost) };
  return t(`graph.cost-${what}`, figures);
}
