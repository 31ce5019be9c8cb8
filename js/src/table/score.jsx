// A player's name and running score.

import { usePage } from "../context.js";
import { Action, Info } from "../parts/button.jsx";
import { Glaze } from "../parts/glaze.jsx";
import { memo } from "../parts/memo.js";
import { Sprite } from "../parts/sprite.jsx";
import { useTeaching } from "./teaching.js";

/** @import { PlayerView } from "../client/protocol.js" */

/** @param {string} part */
export const partSprite = (part) => (part === "parchment" ? "family-parchment" : part);

/** @param {PlayerView} player */
export const hidesCards = ({ pile }) => pile.includes(null);

export const ScoreLine = memo(
  /**
   * A lesson leaves out the `goals` and the `cards` until it has taught them.
   * With `hides`, the player has face-down cards that the total leaves out.
   * @param {Pick<PlayerView, "name" | "score"> & {seat: number, named?: boolean, goals?: boolean, cards?: boolean, hides?: boolean, peeking?: boolean | null}} props
   */
  ({ name, score, seat, named = true, goals = true, cards = true, hides, peeking = null }) => {
    const { total, ...all } = score;
    const { assets, t, say } = usePage();
    const { hide } = useTeaching();
    /** @param {string} part */
    const taught = (part) =>
      !hide.includes(part) && (part in assets.kinds || (part === "goal" ? goals : cards));
    const parts = Object.entries(all).filter(
      ([part, points]) => !hide.includes("breakdown") && (points || taught(part)),
    );
    return (
      <div class="bz-score" data-arrows="">
        {named && <Glaze seat={seat} />}
        <strong class="bz-name bz-clip">{named && say(name)}</strong>
        {peeking !== null && <PeekButton peeking={peeking} />}
        {parts.map(([part, points], at) => (
          <ScorePart key={part} part={part} points={points} skip={at > 0} />
        ))}
        <span class="bz-total">
          <strong>{total}</strong> {t("score.points", { n: total ?? 0 })}
          {hides && <small class="bz-left-out">{t("score.left-out")}</small>}
        </span>
      </div>
    );
  },
);

/** The button that shows the mover their face-down cards, where people share a screen. @param {{peeking: boolean}} props */
function PeekButton({ peeking }) {
  const { client, t, send } = usePage();
  const toggle = () => send({ do: "peek", stamp: client.view.stamp, shown: !peeking });
  return (
    <Action action="peek" glyph="eye" look="bz-peek" pressed={peeking} onClick={toggle}>
      <span>{t(peeking ? "action.cover" : "action.peek")}</span>
    </Action>
  );
}

const ScorePart = memo(
  /** @param {{part: string, points: number | null, skip: boolean}} props */
  ({ part, points, skip }) => {
    const { assets, t, say } = usePage();
    return (
      <Info
        title={`${say(assets.parts[part])} ${points ?? "?"}`}
        about={
          part in assets.kinds
            ? say(assets.kinds[part].worth)
            : t(points === null ? "score.hidden" : `score.${part}`)
        }
        look="bz-part"
        skip={skip}
      >
        <Sprite name={partSprite(part)} />
        {points ?? "?"}
      </Info>
    );
  },
);
