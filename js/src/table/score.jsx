// A player's name and running score.

import { useBoard } from "../context.js";
import { Info } from "../parts/button.jsx";
import { Sprite } from "../parts/sprite.jsx";

/** @import { Player } from "../types.js" */

/** @param {string} part */
export const partSprite = (part) => (part === "parchment" ? "family-parchment" : part);

/** The colour of a seat's pot. @param {{seat: number}} props */
export function Glaze({ seat }) {
  return <span class="bz-glaze" style={`background:${useBoard().kit.glazes[seat]}`} />;
}

/** @param {{player: Player, seat: number, named?: boolean, shows?: (part: string) => boolean}} props */
export function ScoreLine({ player, seat, named = true, shows = () => true }) {
  const { kit, t, say } = useBoard();
  const { total, ...all } = player.score;
  // A lesson leaves out what it hasn't taught yet.
  const parts = Object.entries(all).filter(
    ([part, points]) => points || part in kit.kinds || shows(part === "goal" ? "goals" : "cards"),
  );
  return (
    <div class="bz-score" data-arrows="">
      {named && <Glaze seat={seat} />}
      <strong class="bz-name bz-clip">{named && say(player.name)}</strong>
      {parts.map(([part, points], at) => (
        <Info
          key={part}
          title={`${say(kit.parts[part])} ${points ?? "?"}`}
          about={
            part in kit.kinds
              ? say(kit.kinds[part].worth)
              : t(points === null ? "score.hidden" : `score.${part}`)
          }
          look="bz-part"
          skip={at > 0}
        >
          <Sprite name={partSprite(part)} />
          {points ?? "?"}
        </Info>
      ))}
      <span class="bz-total">
        <strong>{total}</strong> {t("score.points", { n: total ?? 0 })}
      </span>
    </div>
  );
}

/** The goal tiles that stand by a pot. @param {{player: Player, pot: number}} props */
export function Claims({ player, pot }) {
  const { kit, t, say } = useBoard();
  return (
    <div class="bz-claims">
      {player.claims
        .filter((claim) => claim.pot === pot)
        .map(({ goal }) => {
          const { label, demand, points } = kit.goals[goal];
          return (
            <Info
              key={goal}
              title={say(label)}
              about={t("goal.about", { demand: say(demand), n: points })}
            >
              <Sprite name={`goal-${goal}`} shape="goal" />
            </Info>
          );
        })}
    </div>
  );
}
