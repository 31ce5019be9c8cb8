// Claim or renounce: each choice with what it gives up.

import { useBoard } from "../context.js";
import { Sprite } from "../parts/sprite.jsx";

/** @param {{offer: import("../types.js").Offer, turn: import("./turn.js").Turn, deck: number}} props */
export function Dilemmas({ offer, turn, deck }) {
  const { kit, t, say } = useBoard();
  return (
    <div class="bz-dilemmas">
      {offer.dilemmas.map((dilemma) => (
        <div key={dilemma.goal} class="bz-dilemma bz-panel">
          <div class="bz-dilemma-head">
            <Sprite name={`goal-${dilemma.goal}`} shape="goal" />
            <span>
              <strong>{t("dilemma.met", { goal: say(kit.goals[dilemma.goal].label) })}</strong>
              <br />
              <span class="bz-small">{t("dilemma.deck", { n: deck })}</span>
            </span>
          </div>
          {
            /** @type {const} */ (["claim", "renounce"]).map(
              (verb) =>
                turn.offers(`${verb} ${dilemma.goal}`) && (
                  <button
                    key={verb}
                    type="button"
                    class={`bz-option bz-${verb}`}
                    {...turn.control(`${verb} ${dilemma.goal}`)}
                  >
                    <strong>{t(`move.${verb}`)}</strong> <span>{say(dilemma[verb])}</span>
                  </button>
                ),
            )
          }
        </div>
      ))}
    </div>
  );
}
