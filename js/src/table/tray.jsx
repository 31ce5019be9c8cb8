// What lies in front of a player: their hand, their Seishi tile and their cards.

import { Value } from "../analysis/values.jsx";
import { usePage } from "../context.js";
import { flag, Info } from "../parts/button.jsx";
import { memo, useHandler } from "../parts/memo.js";
import { Sprite } from "../parts/sprite.jsx";
import { tip } from "../parts/tooltip.jsx";
import { useTeaching } from "./teaching.js";

/** @import { PlayerView } from "../client/protocol.js" */
/** @import { Turn } from "./turn.js" */

/** @param {PlayerView["hand"]} hand */
export const tilesIn = (hand) => Object.values(hand).reduce((sum, count) => sum + count);

/** @param {(part: string) => boolean} shows */
export const hasTray = (shows) => ["hand", "symbols", "cards"].some(shows);

/** @param {{player: PlayerView, turn?: Turn, shows: (part: string) => boolean, over: boolean}} props */
export function Tray({ player, turn, shows, over }) {
  if (over && shows("cards")) return <FinalCards player={player} />;
  if (!hasTray(shows)) return null;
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

/** @param {{player: PlayerView, turn?: Turn}} props */
function Hand({ player, turn }) {
  const { assets, t } = usePage();
  const moves = turn?.moves;
  const act = useHandler((/** @type {string} */ kind) =>
    turn?.offers(`discard ${kind}`) ? turn.play(`discard ${kind}`) : turn?.pick(kind),
  );
  const { hand } = player;
  const held = tilesIn(hand);
  const { hide } = useTeaching();
  const limited = !hide.includes("limit");
  const share = limited ? `${held} / ${player.limit}` : "";
  const about = limited ? t("hand.about", { n: player.limit }) : t("lesson.hand");
  return (
    <div class="bz-hand">
      <Info title={`${t("hand.title")} ${share}`.trim()} about={about} look="bz-label">
        {t("hand.title")}
        <span class="bz-figure" data-excess={flag(held > player.limit)}>
          {share}
        </span>
      </Info>
      <div class="bz-row">
        {Object.keys(assets.kinds).map((kind) => {
          if (hide.includes(kind) && !hand[kind]) return null;
          const discard = `discard ${kind}`;
          const use = turn?.offers(discard) ? "discard" : turn?.canPick(kind) ? "pick" : null;
          return (
            <HeldTile
              key={kind}
              kind={kind}
              count={hand[kind]}
              use={use}
              picked={turn?.kind === kind}
              pointed={use === "pick" ? pointsAt(turn, kind) : turn?.pointer === discard}
              why={use ? null : turn && (moves?.placing?.why[kind] ?? moves?.noCultivate)}
              valued={Boolean(turn)}
              act={act}
            />
          );
        })}
      </div>
    </div>
  );
}

const HeldTile = memo(
  /**
   * @param {object} props
   * @param {string} props.kind
   * @param {number} props.count
   * @param {"pick" | "discard" | null} props.use What a click does.
   * @param {boolean} props.picked
   * @param {boolean} props.pointed
   * @param {import("../client/protocol.js").Said | null} [props.why] Why it can't be placed.
   * @param {boolean} props.valued Whether the analysis is about this hand.
   * @param {(kind: string) => void} props.act
   */
  ({ kind, count, use, picked, pointed, why, valued, act }) => {
    const { assets, t, say } = usePage();
    const { label, rule, worth } = assets.kinds[kind];
    const about = [rule, worth, ...(why ? [why] : [])].map(say).join("\n");
    const tiles = t(`count.${kind}`, { n: count });
    return (
      <button
        type="button"
        class={use ? "bz-tile" : "bz-tile bz-info"}
        data-none={flag(count <= 0)}
        data-tile={use === "pick" ? kind : undefined}
        data-move={use === "discard" ? `discard ${kind}` : undefined}
        data-pointed={flag(use && pointed)}
        aria-pressed={use === "pick" ? picked : undefined}
        aria-label={`${use === "discard" ? t("hand.discard", { tiles }) : tiles}. ${about}`}
        {...tip(say(label), about)}
        onClick={(event) => {
          if (use) act(kind);
          if (use === "pick" && !event.detail) focusCells(event.currentTarget);
        }}
      >
        <Sprite name={kind} />
        <span class="bz-count">{count}</span>
        {valued && <Value move={`${use === "discard" ? use : "place"} ${kind}`} brief />}
      </button>
    );
  },
);

/** Moves the focus to the lit cells, after a tile was picked by keyboard. @param {Element} tile */
function focusCells(tile) {
  const area = tile.closest(".bz-player-area");
  setTimeout(() => {
    const cell = area?.querySelector('.bz-cell[tabindex="0"]');
    if (cell instanceof SVGElement) cell.focus({ preventScroll: true });
  });
}

/** @param {Turn | undefined} turn @param {string} kind */
const pointsAt = (turn, kind) =>
  turn?.pointer === "cultivate" ||
  Boolean(turn?.pointer?.startsWith(`place ${kind}`) && turn.kind !== kind);

/** @param {{player: PlayerView, turn?: Turn}} props */
function Symbols({ player, turn }) {
  const { assets, t } = usePage();
  const counts = turn?.placing?.symbols ?? player.symbols;
  const kinds = [...Object.keys(assets.kinds), "any"];
  return (
    <div class="bz-symbols" data-active={flag(turn?.placing)}>
      <span class="bz-label">{t(turn?.placing ? "symbols.left" : "symbols.title")}</span>
      {kinds.map(
        (kind, place) =>
          counts[place] > 0 && <SymbolCount key={kind} kind={kind} n={counts[place]} />,
      )}
      {!counts.some(Boolean) && <span class="bz-small">{t("symbols.none")}</span>}
    </div>
  );
}

const SymbolCount = memo(
  /** @param {{kind: string, n: number}} props */
  ({ kind, n }) => {
    const { assets, t, say } = usePage();
    const name = kind in assets.kinds ? say(assets.kinds[kind].label) : t("symbols.any");
    return (
      <Info title={name} about={t("symbols.about", { n, kind: name })} look="bz-symbol">
        <Sprite name={kind} />
        {n > 1 && `×${n}`}
      </Info>
    );
  },
);

/** The Seishi tile, with the tools to its left and the growth cards to its right. @param {Pick<PlayerView, "cards" | "pile">} props */
function Stacks({ cards, pile }) {
  const { assets, t, say } = usePage();
  const { hide } = useTeaching();
  /** @param {string} family */
  const stacks = (family) =>
    Object.entries(assets.cards).map(([card, facts]) => {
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
      const { label, effect } = assets.cards[card];
      return points === null
        ? say(label)
        : t("pile.parchment", { card: say(label), effect: say(effect), n: points });
    });
  return (
    <div class="bz-row">
      {stacks("tool")}
      {!hide.includes("seishi") && (
        <Info title={t("seishi.title")} about={t("seishi.about")} look="bz-held">
          <Sprite name="seishi" shape="card" />
        </Info>
      )}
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

/** The tray at the end of a game, with the parchments turned up and without the hand. @param {{player: PlayerView}} props */
function FinalCards({ player }) {
  const parchments = player.pile.filter((held) => held && held.points !== null);
  return (
    <div class="bz-tray bz-final-cards">
      {parchments.length > 0 && (
        <div class="bz-row">
          <FaceUp pile={parchments} />
        </div>
      )}
      <Cards cards={player.cards} pile={player.pile} />
    </div>
  );
}

/** The mover's face-down cards, while they look at them. @param {Pick<PlayerView, "pile">} props */
export const PeekedCards = ({ pile }) => (
  <div class="bz-row bz-peeked" data-arrows="">
    <FaceUp pile={pile} />
  </div>
);

/** A pile's known cards, each parchment with its points. @param {Pick<PlayerView, "pile">} props */
function FaceUp({ pile }) {
  const { assets, say, labelled } = usePage();
  return pile.map((held, place) => {
    if (!held) return null;
    const { card, points } = held;
    const { label, effect } = assets.cards[card];
    const title = points === null ? say(label) : labelled(say(label), points);
    return (
      <Info key={place} title={title} about={say(effect)} look="bz-held" skip={place > 0}>
        <Sprite name={`card-${card}`} shape="card" />
        {points !== null && <strong>+{points}</strong>}
      </Info>
    );
  });
}
