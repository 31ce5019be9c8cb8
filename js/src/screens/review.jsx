// A game's costliest turns, to try again.

import { usePage } from "../context.js";
import { Action, GoTo } from "../parts/button.jsx";
import { Header } from "../parts/header.jsx";
import { ChartsButton } from "../table/ending.jsx";
import { Meter } from "../table/goals.jsx";
import { Table } from "../table/table.jsx";

/** @import { Page } from "../context.js" */
/** @import { ReviewView } from "../client/protocol.js" */

/** @param {{view: ReviewView}} props */
export function ReviewScreen({ view }) {
  const page = usePage();
  const { t, say, send } = page;
  const { judged, count, costliest, chosen } = view;
  const { players, seat } = view.table;
  return (
    <>
      <Header
        title={t("action.review-of", { name: say(players[seat].name) })}
        aside={<span class="bz-round">{t("costly.estimates")}</span>}
      >
        {chosen && <ChartsButton seat={seat} look="bz-quiet" />}
        <Action action="undo" glyph="undo" off={!view.canUndo} />
        <GoTo to="game" look="bz-quiet" />
      </Header>
      {(chosen || judged < count) && (
        <div class="bz-teaching bz-reviewing">
          <div>
            {judged < count && <Meter have={judged} need={count} />}
            <div class="bz-chips">
              {costliest.map(({ turn, loss, missedWin }, number) => (
                <button
                  key={turn}
                  type="button"
                  class="bz-chip"
                  data-action="costly-turn"
                  aria-pressed={number === chosen?.number}
                  onClick={() => send({ do: "choose-turn", number })}
                >
                  {t(missedWin ? "costly.turn-missed" : "costly.turn", {
                    turn,
                    loss: loss.toFixed(1),
                  })}
                </button>
              ))}
            </div>
            {chosen && (
              <p role="status">
                {t("costly.played", { words: say(chosen.played) })}{" "}
                {!chosen.shown && t("costly.challenge")}
              </p>
            )}
          </div>
          <div class="bz-buttons">
            {chosen && (
              <Action
                action="show-mine"
                look="bz-quiet"
                onClick={() => send({ do: "reveal", turn: "played" })}
              />
            )}
            {chosen && (
              <Action action="reveal" look="bz-quiet" sends={{ do: "reveal", turn: "best" }} />
            )}
          </div>
        </div>
      )}
      <Table
        view={view}
        pointer={chosen?.pointer}
        marks={chosen?.placed}
        prompt={promptFor(page, view)}
      />
    </>
  );
}

/** @param {Page} page @param {ReviewView} view */
function promptFor({ t, say, send }, { judged, count, costliest, chosen, table }) {
  if (judged < count)
    return { text: t("costly.progress", { n: judged + 1, all: count }), tone: "calm" };
  if (!chosen) return { text: t("costly.none"), tone: "good" };
  if (table.moves && !chosen.shown) return null;
  const { number, best, retried } = chosen;
  const buttons = (
    <>
      <Action action="retry" onClick={() => send({ do: "choose-turn", number })} />
      {number + 1 < costliest.length && (
        <Action
          action="next"
          look="bz-primary bz-next"
          onClick={() => send({ do: "choose-turn", number: number + 1 })}
        />
      )}
    </>
  );
  if (best) return { text: t("costly.best", { words: say(best) }), tone: "good", buttons };
  if (chosen.shown) return { text: t("costly.mine"), tone: "calm", buttons };
  if (!retried) return { text: t("costly.judging"), tone: "calm" };
  const losses = { loss: retried.loss.toFixed(1), before: costliest[number].loss.toFixed(1) };
  return {
    text: t(
      retried.good ? "costly.good" : retried.missedWin ? "costly.still-missed" : "costly.still",
      losses,
    ),
    tone: retried.good ? "good" : "bad",
    buttons,
  };
}
