// The cards and the hand of the player on show.

import { usePage } from "../context.js";
import { flag } from "../parts/button.jsx";
import { Sprite } from "../parts/sprite.jsx";
import { tilesIn } from "../table/tray.jsx";
import { CardCounts } from "./card-counts.jsx";
import { Section, StepButton } from "./fields.jsx";

/** @param {import("./tabs.jsx").PanelProps} props */
export function CardsPanel({ view, problemsIn }) {
  const { assets, t, say, send } = usePage();
  const { table, draft, hint } = view;
  const { hand, limit } = table.players[table.seat];
  const held = draft.stock.reduce((sum, one) => sum + one.held, 0);
  const tiles = tilesIn(hand);
  return (
    <>
      <Section title={t("editor.cards-held", { n: held })} problems={problemsIn("cards")}>
        <CardCounts
          stock={draft.stock}
          count="held"
          onStep={(piece, more) => send({ do: "count-card", piece, more })}
        />
      </Section>
      <Section title={t("editor.hand", { n: tiles, limit })} problems={problemsIn("hand")}>
        <div class="bz-editor-hand" data-arrows="">
          {Object.entries(hand).map(([piece, n]) => {
            const what = say(assets.kinds[piece].label);
            const count = t(`count.${piece}`, { n });
            /** @param {boolean} more */
            const step = (more) => send({ do: "count-tile", piece, more });
            return (
              <div key={piece}>
                <StepButton more={false} what={what} off={!n} onStep={step} />
                <button
                  type="button"
                  class="bz-tile"
                  data-none={flag(!n)}
                  data-pointed={flag(hint?.move === `discard ${piece}`)}
                  aria-label={t("editor.tile-more", { what, count })}
                  onClick={() => step(true)}
                >
                  <Sprite name={piece} />
                  <span class="bz-count">{n}</span>
                </button>
              </div>
            );
          })}
        </div>
      </Section>
    </>
  );
}
