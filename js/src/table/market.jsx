// The deck and the four slots.

import { useLayoutEffect, useRef } from "preact/hooks";
import { useBoard } from "../context.js";
import { isCalm } from "../host.js";
import { Info } from "../parts/button.jsx";
import { Glyph, Sprite } from "../parts/sprite.jsx";
import { tip } from "../parts/tooltip.jsx";

/** @import { Table } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/** @param {{table: Table, turn: Turn}} props */
export function Market({ table, turn }) {
  const { kit, t, say } = useBoard();
  const row = useSlide(table.market);
  const { solo } = table;

  /** What a solo turn discards, after taking a slot or (for 0) cultivating. @param {number} taken */
  const alsoGoes = (taken) => {
    const slot = solo?.discardAfter[taken];
    if (slot === undefined) return "";
    const card = slot ? table.market[slot - 1] : null;
    if (card) return t("market.discards", { card: say(kit.cards[card].label) });
    return slot === 0 && table.deck ? t("market.discards-top") : "";
  };
  // Once the action is chosen, the card that will go is known. Before, CSS marks it on hover.
  const acting = turn.placing || table.step.endsWith("-tile");
  const doomed = solo && acting ? solo.discardAfter[solo.taken] : null;
  const stamp = solo && (
    <span class="bz-doom">
      <Glyph name="discard" />
    </span>
  );

  return (
    <div ref={row} class="bz-market" data-arrows="">
      <div
        class="bz-slot"
        data-goes-after={solo?.discardAfter.indexOf(0)}
        data-doomed={doomed === 0 && table.deck ? "" : undefined}
      >
        <Info
          title={t("market.deck")}
          about={t("market.deck-about", { n: table.deck })}
          look="bz-card"
        >
          {table.deck > 0 && <Sprite name="card-back" shape="card" />}
          {table.deck > 0 && stamp}
        </Info>
        <span class="bz-slot-tiles">{t("market.left", { n: table.deck })}</span>
      </div>
      {table.market.map((card, index) => {
        const slot = index + 1;
        const move = `meditate ${slot}`;
        const { tiles, choice } = kit.slots[index];
        const names = tiles.map((kind) => t(`count.${kind}`, { n: 1 }));
        const gift = tiles.length
          ? t("market.gives", { tiles: names.join(t(choice ? "board.or" : "board.and")) })
          : t("market.gives-nothing");
        const title = card ? say(kit.cards[card].label) : t("market.empty");
        const about = card
          ? [say(kit.cards[card].effect), gift, alsoGoes(slot)].join("\n").trim()
          : gift;
        const swap = card &&
          turn.undecided && { onClick: () => turn.play(move, { instead: true }) };
        const control = turn.control(move) ?? swap;
        return (
          <div
            key={slot}
            class="bz-slot"
            data-slot={slot}
            data-goes-after={solo?.discardAfter.indexOf(slot)}
            data-doomed={doomed === slot && card ? "" : undefined}
          >
            <button
              type="button"
              class={control ? "bz-card bz-takeable" : "bz-card bz-info"}
              aria-label={`${t("market.slot", { n: slot })}: ${title}. ${about}`}
              {...tip(title, about)}
              {...control}
            >
              {card && <Sprite name={`card-${card}`} shape="card" />}
              {card && stamp}
              <span class="bz-slot-number">{slot}</span>
            </button>
            <Info title={title} about={about} skip look="bz-slot-tiles">
              {tiles.map((kind, place) => (
                <>
                  {place > 0 && <span>{choice ? t("market.or") : "+"}</span>}
                  <Sprite name={kind} />
                </>
              ))}
              {!tiles.length && t("market.no-tiles")}
              <Glyph name="info" />
            </Info>
          </div>
        );
      })}
    </div>
  );
}

/** Slides each card in from the slot that it was in, or from the deck. @param {(string | null)[]} market */
function useSlide(market) {
  const row = useRef(/** @type {HTMLDivElement | null} */ (null));
  const before = useRef(market);
  useLayoutEffect(() => {
    const old = before.current;
    before.current = market;
    if (`${old}` === `${market}` || isCalm()) return;
    let limit = market.length;
    for (let slot = market.length - 1; slot >= 0; slot--) {
      if (!market[slot]) continue;
      limit = Math.min(limit, slot + 1);
      const from = old.slice(0, Math.max(limit, 0)).lastIndexOf(market[slot]);
      limit = from;
      if (from === slot) continue;
      const picture = row.current?.children[slot + 1].querySelector(".bz-sprite-card");
      picture?.animate(
        { translate: [`${(from - slot) * 108}%`, "0"] },
        { duration: 380, easing: "ease-out" },
      );
    }
  }, [market]);
  return row;
}
