// The review: a graph of the game beside the table, where any turn can be compared and tried again.

import { SideBySide } from "../analysis/comparison.jsx";
import { usePage } from "../context.js";
import { Action, flag, GoTo } from "../parts/button.jsx";
import { Header } from "../parts/header.jsx";
import { Meter } from "../parts/meter.jsx";
import { Table } from "../table/table.jsx";
import { Graph } from "./graph.jsx";
import { Takeaway } from "./takeaway.jsx";
import { TurnList } from "./turn-list.jsx";
import { byCost, costSentence } from "./turns.js";

/** @import { Page } from "../context.js" */
/** @import { ChosenTurn, ReviewView } from "../client/protocol.js" */

const TO_OVERVIEW = /** @type {const} */ ({ do: "choose-turn", number: null });

/** @param {{view: ReviewView}} props */
export function ReviewScreen({ view }) {
  const page = usePage();
  const { t, say } = page;
  const { turns, count, chosen } = view;
  const { players, seat } = view.table;
  return (
    <>
      <Header
        title={t("action.review-of", { name: say(players[seat].name) })}
        aside={<span class="bz-round">{t(view.rough ? "costly.rough" : "costly.estimates")}</span>}
      >
        {chosen && <Action action="overview" look="bz-quiet" sends={TO_OVERVIEW} />}
        {chosen && <Action action="undo" glyph="undo" off={!view.canUndo} />}
        <GoTo to="game" look="bz-quiet" />
      </Header>
      <div class="bz-review" data-chosen={flag(chosen)}>
        <div class="bz-reviewed">
          {chosen && <TurnHeading view={view} chosen={chosen} />}
          {!chosen && turns.length < count && (
            <div class="bz-teaching bz-takeaway">
              <div>
                <h3 class="bz-label">{t("takeaway.title")}</h3>
                <Meter have={turns.length} need={count} />
              </div>
            </div>
          )}
          {!chosen && count > 0 && turns.length === count && <Takeaway view={view} />}
          {chosen?.comparison ? (
            <SideBySide comparison={chosen.comparison} lines={view.table.lines} />
          ) : (
            <Table
              view={view}
              show={chosen ? undefined : ["score"]}
              pointer={chosen?.pointer}
              marks={chosen?.placed}
              prompt={chosen ? turnPrompt(page, view, chosen) : overviewPrompt(page, view)}
            />
          )}
        </div>
        {count > 0 && (
          <div class="bz-review-turns bz-panel">
            <Graph view={view} />
            <TurnList view={view} />
          </div>
        )}
      </div>
    </>
  );
}

/** @param {{view: ReviewView, chosen: ChosenTurn}} props */
function TurnHeading({ view, chosen }) {
  const page = usePage();
  const { t, say } = page;
  const turn = view.turns[chosen.number];
  const { size, kind } = turn;
  return (
    <div class="bz-teaching bz-reviewing" data-size={size ?? undefined}>
      <div role="status">
        <p>
          <span class="bz-size">{t(`graph.${size ?? "fine"}`)}</span>{" "}
          <strong>
            {t("costly.turn", { turn: turn.turn })}
            {kind && `${t("board.colon")} ${t("costly.kind", { kind: say(kind) })}`}
          </strong>{" "}
          {!chosen.comparison && costSentence(page, turn)}
        </p>
        {!chosen.comparison && (
          <p>
            {t("costly.played", { words: say(turn.played) })}{" "}
            {!chosen.shown && t(size ? "costly.challenge" : "graph.try-other")}
          </p>
        )}
        {chosen.comparison && (
          <p>{chosen.comparison.reason ? say(chosen.comparison.reason) : t("graph.no-better")}</p>
        )}
        {chosen.rule && (
          <p class="bz-rule">
            {t("takeaway.rule")} {say(chosen.rule)}
          </p>
        )}
      </div>
      <div class="bz-buttons">
        {chosen.comparison ? (
          <WaysOn view={view} number={chosen.number} />
        ) : (
          <Action action="reveal" sends={{ do: "reveal", turn: "both" }}>
            {t(chosen.shown || !size ? "action.compare" : "action.reveal")}
          </Action>
        )}
      </div>
    </div>
  );
}

/** @param {{view: ReviewView, number: number}} props */
function WaysOn({ view, number }) {
  const order = byCost(view.turns);
  const next = order[order.indexOf(number) + 1];
  return (
    <>
      <Action action="retry" sends={{ do: "choose-turn", number }} />
      {next !== undefined && (
        <Action action="next" look="bz-primary bz-next" sends={{ do: "choose-turn", number: next }}>
          {usePage().t("action.next-costliest")}
        </Action>
      )}
    </>
  );
}

/** @param {Page} page @param {ReviewView} view */
function overviewPrompt({ t }, { turns, count }) {
  const [number] = byCost(turns);
  if (!count) return { text: t("costly.empty"), tone: "calm" };
  if (turns.length < count)
    return { text: t("costly.progress", { n: turns.length + 1, all: count }), tone: "calm" };
  if (turns.every(({ cost }) => !cost)) return { text: t("costly.none"), tone: "good" };
  const buttons = number !== undefined && (
    <Action action="costliest" look="bz-primary" sends={{ do: "choose-turn", number }} />
  );
  return { text: t("graph.choose"), tone: "calm", buttons };
}

/** @param {Page} page @param {ReviewView} view @param {ChosenTurn} chosen */
function turnPrompt({ t, say }, view, { number, best, retried, shown }) {
  if (view.table.moves && !shown) return null;
  const buttons = <WaysOn view={view} number={number} />;
  if (best) return { text: t("costly.best", { words: say(best) }), tone: "good", buttons };
  if (shown) return { text: t("costly.mine"), tone: "calm", buttons };
  if (!retried) return { text: t("costly.judging"), tone: "calm" };
  if (retried.same) return { text: t("costly.mine"), tone: "calm", buttons };
  /** @param {{loss: number, chanceLost: string | null}} turn */
  const lost = ({ loss, chanceLost }) =>
    t(chanceLost ? "costly.lost-both" : "costly.lost", {
      loss: loss.toFixed(1),
      chance: chanceLost ?? "",
    });
  const losses = { now: lost(retried), before: lost(view.turns[number]) };
  return {
    text: t(
      retried.good ? "costly.good" : retried.missedWin ? "costly.still-missed" : "costly.still",
      losses,
    ),
    tone: retried.good ? "good" : "bad",
    buttons,
  };
}
