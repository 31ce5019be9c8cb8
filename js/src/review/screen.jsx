// A game's costliest turns, to try again.

import { SideBySide } from "../analysis/comparison.jsx";
import { usePage } from "../context.js";
import { Action, GoTo } from "../parts/button.jsx";
import { ChartsButton } from "../parts/charts-button.jsx";
import { Header } from "../parts/header.jsx";
import { Meter } from "../parts/meter.jsx";
import { Table } from "../table/table.jsx";

/** @import { Page } from "../context.js" */
/** @import { ReviewView } from "../client/protocol.js" */

/** @param {{view: ReviewView}} props */
export function ReviewScreen({ view }) {
  const page = usePage();
  const { t, say, send } = page;
  const { judged, count, costliest, chosen } = view;
  const { players, seat } = view.table;
  const kind = chosen?.kind && <strong>{t("costly.kind", { kind: say(chosen.kind) })}</strong>;
  return (
    <>
      <Header
        title={t("action.review-of", { name: say(players[seat].name) })}
        aside={<span class="bz-round">{t(view.rough ? "costly.rough" : "costly.estimates")}</span>}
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
              {costliest.map(({ turn, loss, chanceLost, missedWin }, number) => (
                <button
                  key={turn}
                  type="button"
                  class="bz-chip"
                  data-action="costly-turn"
                  aria-pressed={number === chosen?.number}
                  onClick={() => send({ do: "choose-turn", number })}
                >
                  <strong>{t("costly.turn", { turn })}</strong>{" "}
                  {loss > 0 && <span>{t("costly.points", { loss: loss.toFixed(1) })} </span>}
                  {chanceLost && (
                    <span>
                      {t(missedWin ? "costly.missed" : "costly.chance", { chance: chanceLost })}
                    </span>
                  )}
                </button>
              ))}
            </div>
            {chosen && !chosen.comparison && (
              <p role="status">
                {kind} {t("costly.played", { words: say(chosen.played) })}{" "}
                {!chosen.shown && t("costly.challenge")}
              </p>
            )}
          </div>
          {chosen && !chosen.comparison && (
            <div class="bz-buttons">
              <Action action="reveal" sends={{ do: "reveal", turn: "both" }}>
                {t(chosen.shown ? "action.compare" : "action.reveal")}
              </Action>
            </div>
          )}
        </div>
      )}
      {chosen?.comparison ? (
        <>
          <div class="bz-prompt">
            <p role="status">
              {kind} {chosen.comparison.reason && say(chosen.comparison.reason)}
            </p>
            <div class="bz-buttons">
              <WaysOn number={chosen.number} count={costliest.length} />
            </div>
          </div>
          <SideBySide comparison={chosen.comparison} lines={view.table.lines} />
        </>
      ) : (
        <Table
          view={view}
          pointer={chosen?.pointer}
          marks={chosen?.placed}
          prompt={promptFor(page, view)}
        />
      )}
    </>
  );
}

/** @param {{number: number, count: number}} props */
function WaysOn({ number, count }) {
  return (
    <>
      <Action action="retry" sends={{ do: "choose-turn", number }} />
      {number + 1 < count && (
        <Action
          action="next"
          look="bz-primary bz-next"
          sends={{ do: "choose-turn", number: number + 1 }}
        />
      )}
    </>
  );
}

/** @param {Page} page @param {ReviewView} view */
function promptFor({ t, say }, { judged, count, costliest, chosen, table }) {
  if (judged < count)
    return { text: t("costly.progress", { n: judged + 1, all: count }), tone: "calm" };
  if (!count) return { text: t("costly.empty"), tone: "calm" };
  if (!chosen) return { text: t("costly.none"), tone: "good" };
  if (table.moves && !chosen.shown) return null;
  const { number, best, retried } = chosen;
  const buttons = <WaysOn number={number} count={costliest.length} />;
  if (best) return { text: t("costly.best", { words: say(best) }), tone: "good", buttons };
  if (chosen.shown) return { text: t("costly.mine"), tone: "calm", buttons };
  if (!retried) return { text: t("costly.judging"), tone: "calm" };
  if (retried.same) return { text: t("costly.mine"), tone: "calm", buttons };
  /** @param {import("../client/protocol.js").TurnLoss} turn */
  const lost = ({ loss, chanceLost }) =>
    t(chanceLost ? "costly.lost-both" : "costly.lost", {
      loss: loss.toFixed(1),
      chance: chanceLost ?? "",
    });
  const losses = { now: lost(retried), before: lost(costliest[number]) };
  return {
    text: t(
      retried.good ? "costly.good" : retried.missedWin ? "costly.still-missed" : "costly.still",
      losses,
    ),
    tone: retried.good ? "good" : "bad",
    buttons,
  };
}
