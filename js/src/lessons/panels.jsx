// What a step adds beside the tree: cards drawn large, and a question's choices.

import { usePage } from "../context.js";
import { Sprite } from "../parts/sprite.jsx";

/** @param {{cards: string[]}} props "seishi" stands for the Seishi tile. */
export function EnlargedCards({ cards }) {
  const { assets, t, say } = usePage();
  return (
    <div class="bz-close-ups">
      {cards.map((card, place) => {
        const facts = card === "seishi" ? null : assets.cards[card];
        return (
          <div key={place} class="bz-close-up bz-panel">
            <Sprite name={facts ? `card-${card}` : card} shape="card" />
            <p>
              <strong class="bz-sentence">{facts ? say(facts.label) : t("seishi.title")}</strong>
              {facts ? say(facts.effect) : t("lesson.seishi")}
            </p>
          </div>
        );
      })}
    </div>
  );
}

/** @param {{view: import("../client/protocol.js").LessonView}} props */
export function Choices({ view: { choices, chosen, verdict, stamp } }) {
  const { host, say, send } = usePage();
  const off = verdict?.passed || Boolean(host.actions);
  return (
    <div class="bz-answers" data-arrows="">
      {choices.map((text, choice) => (
        <button
          key={choice}
          type="button"
          class="bz-option"
          data-choice={choice}
          data-tone={choice === chosen ? (verdict?.passed ? "good" : "bad") : undefined}
          aria-pressed={choice === chosen}
          aria-disabled={off || undefined}
          onClick={() => off || send({ do: "answer", choice, stamp })}
        >
          {say(text)}
        </button>
      ))}
    </div>
  );
}
