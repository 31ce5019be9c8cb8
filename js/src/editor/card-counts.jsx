// Every card of the game, each with a count: a tap adds one, and the button under it takes one away.

import { usePage } from "../context.js";
import { flag } from "../parts/button.jsx";
import { Sprite } from "../parts/sprite.jsx";
import { tip } from "../parts/tooltip.jsx";
import { StepButton } from "./fields.jsx";

/** @import { CardStock } from "../client/protocol.js" */

/** @param {{stock: CardStock[], count: "held" | "left", onStep: (card: string, more: boolean) => unknown}} props */
export function CardCounts({ stock, count, onStep }) {
  const { assets, t, say } = usePage();
  return (
    <div class="bz-editor-cards" data-arrows="">
      {stock.map((one, place) => {
        const { card, spare } = one;
        const { label, effect } = assets.cards[card];
        const n = one[count];
        const most = count === "left" && n >= spare + one.discarded;
        return (
          <div
            key={card}
            class="bz-editor-card"
            data-none={flag(!n)}
            data-excess={flag(n && spare < one.left)}
          >
            <button
              type="button"
              tabIndex={place ? -1 : undefined}
              aria-label={t(most ? "editor.card-count" : "editor.card-more", {
                what: say(label),
                n,
              })}
              {...tip(say(label), say(effect))}
              onClick={() => onStep(card, true)}
            >
              <Sprite name={`card-${card}`} shape="card" />
              {n > 0 && <span class="bz-count">{n}</span>}
            </button>
            {n > 0 && (
              <StepButton more={false} what={say(label)} onStep={() => onStep(card, false)} />
            )}
          </div>
        );
      })}
    </div>
  );
}
