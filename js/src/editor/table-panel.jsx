// What lies in the middle of the table: the market, the deck and the goal tiles.

import { Value } from "../analysis/values.jsx";
import { usePage } from "../context.js";
import { Action, flag } from "../parts/button.jsx";
import { Dialog } from "../parts/dialog.jsx";
import { Check, Chip } from "../parts/fields.jsx";
import { Glyph, Sprite } from "../parts/sprite.jsx";
import { tip } from "../parts/tooltip.jsx";
import { aboutGoal } from "../table/texts.js";
import { CardCounts } from "./card-counts.jsx";
import { NumberField, Section } from "./fields.jsx";

/** @import { EditorView } from "../client/protocol.js" */

/** @param {import("./tabs.jsx").PanelProps} props */
export function TablePanel({ view, problemsIn, open }) {
  const { assets, t, say, labelled } = usePage();
  const { table, draft, hint } = view;
  const deal = table.market.includes(null) && table.deck > 0 && <Action action="deal-market" />;
  return (
    <>
      <Section
        title={t("editor.market")}
        aside={deal}
        problems={draft.unnamed ? [] : problemsIn("market")}
      >
        <div class="bz-editor-market" data-arrows="">
          <button
            type="button"
            class="bz-card"
            data-action="cards-left"
            aria-label={t("editor.cards-left", { n: table.deck })}
            onClick={() => open("deck")}
          >
            {table.deck > 0 && <Sprite name="card-back" shape="card" />}
            <span class="bz-editor-left">{t("market.left", { n: table.deck })}</span>
          </button>
          {table.market.map((card, index) => {
            const name = card ? say(assets.cards[card].label) : t("market.empty");
            return (
              <button
                key={index}
                type="button"
                class="bz-card"
                data-slot={index + 1}
                data-pointed={flag(hint?.move === `meditate ${index + 1}`)}
                aria-label={labelled(t("market.slot", { n: index + 1 }), name)}
                {...(card && tip(name, say(assets.cards[card].effect)))}
                onClick={() => open(index)}
              >
                {card ? <Sprite name={`card-${card}`} shape="card" /> : <Glyph name="plus" />}
                <span class="bz-slot-number">{index + 1}</span>
                <Value move={`meditate ${index + 1}`} />
              </button>
            );
          })}
        </div>
        {draft.guessedDiscard && (
          <p class="bz-editor-note">
            {t("editor.guessed-discard", { card: say(assets.cards[draft.guessedDiscard].label) })}
          </p>
        )}
      </Section>
      {draft.goalChoices && (
        <Section title={t("editor.goal-tiles")} problems={problemsIn("goals")}>
          <GoalTiles choices={draft.goalChoices} inPlay={draft.goalsInPlay} />
        </Section>
      )}
    </>
  );
}

/** @param {{choices: string[], inPlay: string[]}} props */
function GoalTiles({ choices, inPlay }) {
  const page = usePage();
  const { assets, say, send } = page;
  /** @param {string[]} goals */
  const toggle = (goals) => () =>
    send({ do: "lay-goals", goals, laid: !goals.every((goal) => inPlay.includes(goal)) });
  return (
    <div class="bz-editor-tiles" data-arrows="">
      {Object.entries(assets.colours).map(([colour, name]) => {
        const goals = choices.filter((goal) => assets.goals[goal].colour === colour);
        const all = goals.every((goal) => inPlay.includes(goal));
        return (
          <div key={colour}>
            <Chip name={colour} pressed={all} onPick={toggle(goals)}>
              {say(name)}
            </Chip>
            {goals.map((goal) => {
              const { label } = assets.goals[goal];
              return (
                <button
                  key={goal}
                  type="button"
                  tabIndex={-1}
                  data-goal={goal}
                  aria-label={say(label)}
                  aria-pressed={inPlay.includes(goal)}
                  {...tip(say(label), aboutGoal(page, goal))}
                  onClick={toggle([goal])}
                >
                  <Sprite name={`goal-${goal}`} shape="goal" />
                </button>
              );
            })}
          </div>
        );
      })}
    </div>
  );
}

/** The sheet that picks a market slot's card. It then goes on to the next empty slot. @param {{view: EditorView, index: number, open: (next: number | null) => void}} props */
export function SlotDialog({ view, index, open }) {
  const { assets, t, say, send } = usePage();
  const { market } = view.table;
  /** @param {string | null} card */
  const choose = (card) => {
    send({ do: "set-slot", slot: index, card });
    const next = market.indexOf(null, index + 1);
    open(card && !market[index] && next >= 0 ? next : null);
  };
  return (
    <Dialog
      title={t("editor.slot-card", { n: index + 1 })}
      look="bz-wide-sheet"
      onClose={() => open(null)}
    >
      <div class="bz-editor-cards" data-arrows="">
        {view.draft.stock.map(({ card, spare, discarded }) => {
          const { label, effect } = assets.cards[card];
          const isHere = card === market[index];
          return (
            <button
              key={card}
              type="button"
              class="bz-editor-choice"
              data-gone={flag(spare + discarded < 1 && !isHere)}
              aria-label={say(label)}
              aria-pressed={isHere}
              {...tip(say(label), say(effect))}
              onClick={() => choose(card)}
            >
              <Sprite name={`card-${card}`} shape="card" />
            </button>
          );
        })}
      </div>
      {market[index] && <Action action="empty-slot" onClick={() => choose(null)} />}
    </Dialog>
  );
}

/** @param {{view: EditorView, onClose: () => void}} props */
export function DeckDialog({ view, onClose }) {
  const { t, labelled, send } = usePage();
  const { draft, table } = view;
  /** @param {number | null} size */
  const resize = (size) => send({ do: "set-deck-size", size });
  return (
    <Dialog
      title={t("editor.cards-left", { n: table.deck })}
      look="bz-wide-sheet"
      onClose={onClose}
    >
      {draft.finished ? (
        <p>{t("editor.deck-finished")}</p>
      ) : (
        <>
          <div class="bz-chips">
            <Chip name="rest" pressed={draft.deckIsRest} onPick={() => resize(null)}>
              {t("editor.deck-rest")}
            </Chip>
            <Chip name="none" pressed={!draft.deckIsRest && !table.deck} onPick={() => resize(0)}>
              {t("editor.deck-none")}
            </Chip>
            <NumberField
              name="deck-size"
              label={t("editor.deck-size")}
              value={table.deck}
              onEnter={resize}
            />
          </div>
          <p class="bz-small">{t("editor.deck-about")}</p>
          <CardCounts
            stock={draft.stock}
            count="left"
            onStep={(piece, more) => send({ do: "count-card-left", piece, more })}
          />
          <Check
            name="tokonoma"
            checked={draft.tokonoma}
            onChange={(tokonoma) => send({ do: "set-state", tokonoma })}
          >
            {labelled(t("setup.tokonoma"), t("setup.tokonoma-about"))}
          </Check>
        </>
      )}
      <Action action="done" onClick={onClose}>
        {t("move.done")}
      </Action>
    </Dialog>
  );
}
