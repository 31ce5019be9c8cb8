// What lies in front of a player: their hand, their Seishi tile and their cards.

import { useBoard } from "../context.js";
import { memo } from "../memo.js";
import { Info } from "../parts/button.jsx";
import { Sprite } from "../parts/sprite.jsx";
import { tip } from "../parts/tooltip.jsx";

/** @import { Player } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/** @param {{player: Player, turn?: Turn, shows: (part: string) => boolean, over: boolean}} props */
export function Tray({ player, turn, shows, over }) {
  if (over && shows("cards")) return <Reckoning player={player} />;
  if (!["hand", "symbols", "cards"].some(shows)) return null;
  return (
    <div class="bz-tray" data-arrows="">
      {shows("hand") && <Hand player={player} turn={turn} />}
      {(shows("symbols") || shows("cards")) && (
        <div class="bz-belongings">
          {shows("symbols") && <Symbols player={player} turn={turn} />}
          {shows("cards") && <Cards cards={player.cards} pile={player.pile} />}
        </div>
      )}
    </div>
  );
}

/** @param {{player: Player, turn?: Turn}} props */
function Hand({ player, turn }) {
  const { kit, link, t, say } = useBoard();
  const hand = turn?.hand ?? player.hand;
  const held = Object.values(hand).reduce((sum, count) => sum + count);
  return (
    <div class="bz-hand">
      <Info title={t("hand.title")} about={t("hand.about", { n: player.limit })} look="bz-label">
        {t("hand.title")}
        <span class="bz-figure" data-excess={held > player.limit ? "" : undefined}>
          {`${held} / ${player.limit}`}
        </span>
      </Info>
      <div class="bz-row">
        {Object.entries(kit.kinds).map(([kind, { label, rule, worth }]) => {
          const offer = link.view.table?.offer;
          const why = turn && (offer?.placing?.why[kind] ?? offer?.noCultivate);
          const pick = turn?.canPick(kind) && {
            "data-tile": kind,
            "data-pointed": pointsAt(turn, kind) ? "" : undefined,
            "aria-pressed": turn.kind === kind,
            onClick: (/** @type {MouseEvent & {currentTarget: Element}} */ event) => {
              turn.pick(kind);
              if (!event.detail) focusCells(event.currentTarget);
            },
          };
          const discard = turn?.control(`discard ${kind}`);
          const control = discard || pick;
          const about = [say(rule), say(worth), !control && why && say(why)]
            .filter(Boolean)
            .join("\n");
          const count = t(`count.${kind}`, { n: hand[kind] });
          return (
            <button
              key={kind}
              type="button"
              class={control ? "bz-tile" : "bz-tile bz-info"}
              data-none={hand[kind] > 0 ? undefined : ""}
              aria-label={`${discard ? t("hand.discard", { tiles: count }) : count}. ${about}`}
              {...tip(say(label), about)}
              {...control}
            >
              <Sprite name={kind} />
              <span class="bz-count">{hand[kind]}</span>
            </button>
          );
        })}
      </div>
    </div>
  );
}

/** A tile picked by keyboard takes the focus on to its cells. @param {Element} tile */
function focusCells(tile) {
  const bench = tile.closest(".bz-bench");
  setTimeout(() => {
    const cell = bench?.querySelector('.bz-cell[tabindex="0"]');
    if (cell instanceof SVGElement) cell.focus({ preventScroll: true });
  });
}

/** @param {Turn} turn @param {string} kind */
const pointsAt = (turn, kind) =>
  turn.pointer === "cultivate" || (turn.pointer?.startsWith(`place ${kind}`) && turn.kind !== kind);

/** @param {{player: Player, turn?: Turn}} props */
function Symbols({ player, turn }) {
  const { kit, t, say } = useBoard();
  const counts = turn?.placing?.symbols ?? player.symbols;
  const kinds = [...Object.keys(kit.kinds), "any"];
  return (
    <div class="bz-symbols" data-active={turn?.placing ? "" : undefined}>
      <span class="bz-label">{t(turn?.placing ? "symbols.left" : "symbols.title")}</span>
      {kinds.map((kind, place) => {
        const n = counts[place];
        const name = kind in kit.kinds ? say(kit.kinds[kind].label) : t("symbols.any");
        return (
          n > 0 && (
            <Info
              key={kind}
              title={name}
              about={t("symbols.about", { n, kind: name })}
              look="bz-symbol"
            >
              <Sprite name={kind} />
              {n > 1 && `×${n}`}
            </Info>
          )
        );
      })}
      {!counts.some(Boolean) && <span class="bz-small">{t("symbols.none")}</span>}
    </div>
  );
}

/** Tools lie to the left of the Seishi tile, and growth cards to its right. @param {Pick<Player, "cards" | "pile">} props */
function Stacks({ cards, pile }) {
  const { kit, t, say } = useBoard();
  /** @param {string} family */
  const stacks = (family) =>
    Object.entries(kit.cards).map(([card, facts]) => {
      const copies = cards.filter((held) => held === card).length;
      return (
        facts.family === family &&
        copies > 0 && (
          <Info key={card} title={say(facts.label)} about={say(facts.effect)} look="bz-held">
            <Sprite name={`card-${card}`} shape="card" />
            {copies > 1 && <span class="bz-count">{copies}</span>}
          </Info>
        )
      );
    });
  const known = pile.flatMap((held) => (held ? [held] : []));
  const names = known
    .toSorted((a, b) => a.card.localeCompare(b.card))
    .map(({ card, points }) => {
      const { label, effect } = kit.cards[card];
      return points === null
        ? say(label)
        : t("pile.parchment", { card: say(label), effect: say(effect), n: points });
    });
  return (
    <div class="bz-row">
      {stacks("tool")}
      <Info title={t("seishi.title")} about={t("seishi.about")} look="bz-held">
        <Sprite name="seishi" shape="card" />
      </Info>
      {stacks("growth")}
      {pile.length > 0 && (
        <Info
          title={t("pile.title", { n: pile.length })}
          about={names.join("\n") || t("pile.hidden")}
          look="bz-held bz-pile"
        >
          <Sprite name="card-back" shape="card" />
          <span class="bz-count">{pile.length}</span>
        </Info>
      )}
    </div>
  );
}

const Cards = memo(Stacks);

/** At the end the hand counts for nothing, and the parchments are turned up. @param {{player: Player}} props */
function Reckoning({ player }) {
  const { kit, say } = useBoard();
  const parchments = player.pile.flatMap((held) => (held && held.points !== null ? [held] : []));
  return (
    <div class="bz-tray bz-reckoning">
      {parchments.length > 0 && (
        <div class="bz-row">
          {parchments.map(({ card, points }) => (
            <Info
              key={card}
              title={`${say(kit.cards[card].label)}: ${points}`}
              about={say(kit.cards[card].effect)}
              look="bz-held"
            >
              <Sprite name={`card-${card}`} shape="card" />
              <strong>+{points}</strong>
            </Info>
          ))}
        </div>
      )}
      <Cards cards={player.cards} pile={player.pile} />
    </div>
  );
}
