// The deck and the four slots.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Value } from "../analysis/values.jsx";
import { prefersLessMotion } from "../browser/surroundings.js";
import { usePage } from "../context.js";
import { flag, Info } from "../parts/button.jsx";
import { memo, useHandler } from "../parts/memo.js";
import { Glyph, Sprite } from "../parts/sprite.jsx";
import { tip } from "../parts/tooltip.jsx";

/** @import { Table } from "../client/protocol.js" */
/** @import { Turn } from "./turn.js" */

/** @param {{table: Table, turn: Turn}} props */
export function Market({ table, turn }) {
  const row = useSlide(table.market);
  const { solo, market, deck } = table;
  // Once the action is chosen, the card that will go is known. Before, CSS marks it on hover.
  const acting = turn.placing || table.phase.endsWith("-tile");
  const discarding = solo && acting ? solo.discardAfter[solo.taken] : null;
  const take = useHandler(turn.meditate);

  return (
    <div ref={row} class="bz-market" data-arrows="">
      <Deck left={deck} goesAfter={solo?.discardAfter.indexOf(0)} discarding={discarding === 0} />
      {market.map((card, index) => {
        const slot = index + 1;
        const move = `meditate ${slot}`;
        const goes = solo?.discardAfter[slot];
        return (
          <Slot
            key={slot}
            slot={slot}
            card={card}
            goesAfter={solo?.discardAfter.indexOf(slot)}
            discarding={discarding === slot}
            alsoGoes={goes ? market[goes - 1] : goes === 0 && deck > 0 ? TOP : null}
            move={turn.offers(move) ? move : undefined}
            pointed={turn.offers(move) && move === turn.pointer}
            take={card && (turn.offers(move) || turn.undecided) ? take : undefined}
          />
        );
      })}
    </div>
  );
}

const TOP = "top";

const DiscardMark = () => (
  <span class="bz-discard-mark">
    <Glyph name="discard" />
  </span>
);

const Deck = memo(
  /** @param {{left: number, goesAfter?: number, discarding: boolean}} props */
  ({ left, goesAfter, discarding }) => {
    const { t } = usePage();
    return (
      <div class="bz-slot" data-goes-after={goesAfter} data-discarding={flag(discarding && left)}>
        <Info title={t("market.deck")} about={t("market.deck-about", { n: left })} look="bz-card">
          {left > 0 && <Sprite name="card-back" shape="card" />}
          {left > 0 && goesAfter !== undefined && <DiscardMark />}
        </Info>
        <span class="bz-slot-tiles">{t("market.left", { n: left })}</span>
      </div>
    );
  },
);

const Slot = memo(
  /**
   * @param {object} props
   * @param {number} props.slot
   * @param {string | null} props.card
   * @param {number} [props.goesAfter] In solo: the slot whose taking discards this card.
   * @param {boolean} props.discarding
   * @param {string | null} props.alsoGoes In solo: the card that taking this one discards, or `TOP`.
   * @param {string} [props.move] The move that takes it, if that is legal now.
   * @param {boolean} props.pointed
   * @param {(move: string) => void} [props.take]
   */
  ({ slot, card, goesAfter, discarding, alsoGoes, move, pointed, take }) => {
    const { assets, t, say, labelled } = usePage();
    const { tiles, choice } = assets.slots[slot - 1];
    const names = tiles.map((kind) => t(`count.${kind}`, { n: 1 }));
    const gift = tiles.length
      ? t("market.gives", { tiles: names.join(t(choice ? "board.or" : "board.and")) })
      : t("market.gives-nothing");
    const discards =
      alsoGoes === TOP
        ? t("market.discards-top")
        : alsoGoes && t("market.discards", { card: say(assets.cards[alsoGoes].label) });
    const title = card ? say(assets.cards[card].label) : t("market.empty");
    const about = card ? [say(assets.cards[card].effect), gift, discards].join("\n").trim() : gift;
    return (
      <div
        class="bz-slot"
        data-slot={slot}
        data-goes-after={goesAfter}
        data-discarding={flag(discarding && card)}
      >
        <button
          type="button"
          class={take ? "bz-card bz-takeable" : "bz-card bz-info"}
          aria-label={`${labelled(t("market.slot", { n: slot }), title)}. ${about}`}
          {...tip(title, about)}
          data-move={move}
          data-pointed={flag(pointed)}
          onClick={() => take?.(`meditate ${slot}`)}
        >
          {card && <Sprite name={`card-${card}`} shape="card" />}
          {card && goesAfter !== undefined && <DiscardMark />}
          <span class="bz-slot-number">{slot}</span>
          <Value move={`meditate ${slot}`} />
        </button>
        <Info title={title} about={about} skip look="bz-slot-tiles">
          <SlotTiles slot={slot} />
        </Info>
      </div>
    );
  },
);

const SlotTiles = memo(
  /** The tiles that come with a slot's card. @param {{slot: number}} props */
  ({ slot }) => {
    const { assets, t } = usePage();
    const { tiles, choice } = assets.slots[slot - 1];
    return (
      <>
        {tiles.map((kind, place) => (
          <>
            {place > 0 && <span>{choice ? t("market.or") : "+"}</span>}
            <Sprite name={kind} />
          </>
        ))}
        {!tiles.length && t("market.no-tiles")}
        <Glyph name="info" />
      </>
    );
  },
);

/** Slides each card in from the slot that it was in, or from the deck. @param {(string | null)[]} market */
function useSlide(market) {
  const row = useRef(/** @type {HTMLDivElement | null} */ (null));
  const before = useRef(market);
  useLayoutEffect(() => {
    const old = before.current;
    before.current = market;
    if (`${old}` === `${market}` || prefersLessMotion()) return;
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
