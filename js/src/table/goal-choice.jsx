// Claim or renounce: each choice with what it gives up.

import { usePage } from "../context.js";
import { Sprite } from "../parts/sprite.jsx";

/** @param {{moves: import("../client/protocol.js").Moves, turn: import("./turn.js").Turn, deck: number}} props */
export function GoalChoices({ moves, turn, deck }) {
  const { assets, t, say } = usePage();
  return (
    <div class="bz-goal-choices">
      {moves.goalChoices.map((choice) => (
        <div key={choice.goal} class="bz-goal-choice bz-panel">
          <div class="bz-goal-choice-head">
            <Sprite name={`goal-${choice.goal}`} shape="goal" />
            <span>
              <strong>
                {t("goal-choice.met", { goal: say(assets.goals[choice.goal].label) })}
              </strong>
              <br />
              <span class="bz-small">{t("goal-choice.deck", { n: deck })}</span>
            </span>
          </div>
          {
            /** @type {const} */ (["claim", "renounce"]).map(
              (verb) =>
                turn.offers(`${verb} ${choice.goal}`) && (
                  <button
                    key={verb}
                    type="button"
                    class={`bz-option bz-${verb}`}
                    {...turn.control(`${verb} ${choice.goal}`)}
                  >
                    <strong>{t(`move.${verb}`)}</strong> <span>{say(choice[verb])}</span>
                  </button>
                ),
            )
          }
        </div>
      ))}
    </div>
  );
}
