// Texts that several parts of the table put together in the same way.

/** @import { Page } from "../context.js" */

/** What a goal asks for, and what it scores. @param {Page} page @param {string} goal */
export function aboutGoal({ assets, t, say }, goal) {
  const { demand, points } = assets.goals[goal];
  return t("goal.about", { demand: say(demand), n: points });
}

/** How far a player has come towards a goal. @param {Page} page @param {string} goal @param {number} have */
export function goalProgress({ assets, t }, goal, have) {
  const { colour, need } = assets.goals[goal];
  return t(`progress.${colour}`, { have: Math.min(have, need), n: need });
}

/** A solo level's name, with the score that it takes. @param {Page} page @param {string} level */
export const levelText = ({ assets: { levels }, t, say }, level) =>
  t("setup.target", { level: say(levels[level].label), n: levels[level].points });

/** Who has won, or would. @param {Page} page @param {import("../client/protocol.js").Table} table */
export const standingText = ({ t, say }, { tied, standing }) =>
  tied ? t("game.tie", { standing: say(standing) }) : say(standing);

/** A hinted move, in words. @param {Page} page @param {string} move */
export function hintText({ assets, t, say }, move) {
  const [verb, what] = move.split(" ");
  const piece = assets.kinds[what] ?? assets.goals[what];
  return t(`hinted.${verb}`, { what: piece ? say(piece.label) : what });
}
