// Claim or renounce: each choice with what it gives up.

import { Value } from "../analysis/values.jsx";
import { usePage } from "../context.js";
import { flag } from "../parts/button.jsx";
import { Sprite } from "../parts/sprite.jsx";

const VERBS = /** @type {const} */ (["claim", "renounce"]);

/** @param {{moves: import("../client/protocol.js").Moves, turn: import("./turn.js").Turn, deck: number}} props */
export function GoalChoices({ moves, turn, deck }) {
  const { assets, t, say } = usePage();
  const cardsLeft = <span class="bz-small">{t("goal-choice.deck", { n: deck })}</span>;
  const several = moves.goalChoices.length > 1;
  return (
    <div class="bz-goal-choices" data-several={flag(several)}>
      {moves.goalChoices.map((choice) => (
        <div key={choice.goal} class="bz-goal-choice bz-panel" data-lesser={flag(choice.lesser)}>
          <div class="bz-goal-choice-head">
            <Sprite name={`goal-${choice.goal}`} shape="goal" />
            <span class={several ? "bz-spoken" : undefined}>
              <strong>
                {t("goal-choice.met", { goal: say(assets.goals[choice.goal].label) })}
              </strong>
              {!several && cardsLeft}
            </span>
          </div>
          {VERBS.filter((verb) => turn.offers(`${verb} ${choice.goal}`)).map((verb) => (
            <button
              key={verb}
              type="button"
              class={`bz-option bz-${verb}`}
              {...turn.control(`${verb} ${choice.goal}`)}
            >
              <strong>{t(`move.${verb}`)}</strong> <Value move={`${verb} ${choice.goal}`} />{" "}
              {several && <span class="bz-spoken">{say(assets.goals[choice.goal].label)}</span>}
              <span>{say(choice[verb])}</span>
            </button>
          ))}
        </div>
      ))}
      {several && cardsLeft}
    </div>
  );
}
