// The score and the points lost, game by game, with one game picked out.

import { useState } from "preact/hooks";
import { usePage } from "../context.js";
import { resumeAction } from "../keeping/rows.js";
import { Action } from "../parts/button.jsx";
import { Chart } from "./chart.jsx";
import { mean } from "./figures.js";

/** @param {{results: import("./figures.js").Result[]}} props Newest first. */
export function Trends({ results }) {
  const { t, say, date } = usePage();
  const games = [...results].reverse();
  const [id, setId] = useState("");
  const found = games.findIndex(({ row }) => row.id === id);
  const chosen = found < 0 ? games.length - 1 : found;
  const { row, score, won, review } = games[chosen];
  /** @param {number} at */
  const choose = (at) => setId(games[at].row.id);
  /** @param {number} at */
  const stepTo = (at) => ({ off: !games[at], onClick: () => choose(at) });
  const scores = games.map((one) => one.score);
  const losses = games.map((one) => one.review?.lost ?? null);
  const known = losses.filter((lost) => lost !== null);
  /** @param {number[]} values */
  const average = (values) => t("my-progress.average", { n: Math.round(mean(values)) });
  const wins = t("my-progress.games-won", {
    n: games.filter((one) => one.won).length,
    all: games.length,
  });
  const facts = [
    t("my-progress.game", {
      n: score,
      outcome: t(won ? "my-progress.won" : "my-progress.not-won"),
    }),
    ...(review ? [t("my-progress.game-lost", { n: Math.round(review.lost) })] : []),
  ];

  return (
    <div class="bz-trends bz-panel">
      <Chart
        title={t("my-progress.score")}
        aside={`${average(scores)} · ${wins}`}
        values={scores}
        won={games.map((one) => one.won)}
        chosen={chosen}
        onChoose={choose}
      />
      <Chart
        title={t("my-progress.lost")}
        aside={known.length > 0 && average(known)}
        values={losses}
        fromZero
        empty={t("my-progress.unreviewed")}
        chosen={chosen}
        onChoose={choose}
      />
      <p class="bz-small">{t("my-progress.lost-about")}</p>
      <div class="bz-chosen-game">
        <Action action="earlier-game" glyph="back" {...stepTo(chosen - 1)} />
        <Action action="later-game" glyph="forward" {...stepTo(chosen + 1)} />
        <p role="status">
          <strong>{facts.join(" · ")}</strong>{" "}
          <span class="bz-small">{`${say(row.title)} · ${date(row.time)}`}</span>
        </p>
        <Action action="see-game" sends={resumeAction(row)} />
      </div>
    </div>
  );
}
