// My progress: how one player has done in their finished games, and what they should practise.

import { useMemo, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { DaysPlayed } from "../daily/days-played.jsx";
import { GoTo } from "../parts/button.jsx";
import { Header } from "../parts/header.jsx";
import { distinct, likeliestPlayer } from "./figures.js";
import { Mistakes, ReviewStatus, TurnsToPractise } from "./panels.jsx";
import { Trends } from "./trends.jsx";
import { useResults, useReviewing } from "./use-results.js";

/** @import { Result } from "./figures.js" */

const RECENT = 30;
const FIRST_CHOICES = { player: "", kind: "", span: "last" };

/** The chosen filters. They last through a visit to the practice. @type {WeakMap<object, typeof FIRST_CHOICES>} */
const lastChoices = new WeakMap();

/** @param {{view: import("../client/protocol.js").MyProgressView}} props */
export function MyProgressScreen({ view }) {
  const { client, t, say } = usePage();
  const [choices, setChoices] = useState(lastChoices.get(client) ?? FIRST_CHOICES);
  lastChoices.set(client, choices);
  const found = useResults(view);
  const { players, player, kinds, kind, results } = useMemo(
    () => narrowed(found.results, choices),
    [found.results, choices],
  );
  const reviewing = useReviewing(results, found);
  const shown = useMemo(
    () => (choices.span === "last" ? results.slice(0, RECENT) : results),
    [results],
  );

  /** @param {Result} one */
  const nameOf = ({ player, name, row, seat }) =>
    player === "owner" || player === "stranger"
      ? t(player === "owner" ? "my-progress.you" : "my-progress.stranger")
      : (name ?? say(row.names[seat] ?? row.title));

  /** @param {keyof typeof choices} field @param {string} value @param {string[][]} options */
  const select = (field, value, options) => (
    <select
      data-field={field}
      aria-label={t(`my-progress.choose-${field}`)}
      value={value}
      onChange={({ currentTarget }) => setChoices({ ...choices, [field]: currentTarget.value })}
    >
      {options.map(([key, label]) => (
        <option key={key} value={key}>
          {label}
        </option>
      ))}
    </select>
  );
  const playerOptions = players.map((one) => [one.player, nameOf(one)]);
  const kindOptions = [
    ["", t("my-progress.any")],
    ...kinds.map((one) => [one.kind, say(one.row.title)]),
  ];
  const spanOptions = [
    ["last", t("my-progress.last", { n: RECENT })],
    ["all", t("my-progress.all", { n: results.length })],
  ];

  return (
    <>
      <Header title={t("my-progress.title")}>
        <GoTo to="setup" action="my-games" glyph="back" look="bz-quiet" />
      </Header>
      <DaysPlayed />
      {results.length ? (
        <div class="bz-results">
          <div class="bz-results-bar">
            {(players.length > 1 || player === "stranger") &&
              select("player", player, playerOptions)}
            {kinds.length > 1 && select("kind", kind, kindOptions)}
            {results.length > RECENT && select("span", choices.span, spanOptions)}
            <ReviewStatus loading={found.loading} reviewing={reviewing} />
          </div>
          <Trends results={shown} />
          <Mistakes results={shown} labels={view.kinds} />
          <TurnsToPractise results={results} labels={view.kinds} />
        </div>
      ) : (
        <p class="bz-no-results" role="status">
          {t(found.loading ? "my-progress.loading" : "my-progress.none")}
        </p>
      )}
    </>
  );
}

/** The results for the chosen player and kind of game. A choice that no game fits is ignored. @param {Result[]} all @param {typeof FIRST_CHOICES} choices */
function narrowed(all, choices) {
  const players = distinct(all, "player");
  const isKnown = players.some((one) => one.player === choices.player);
  const player = isKnown ? choices.player : likeliestPlayer(all);
  const own = all.filter((one) => one.player === player);
  const kinds = distinct(own, "kind");
  const kind = kinds.some((one) => one.kind === choices.kind) ? choices.kind : "";
  return { players, player, kinds, kind, results: own.filter((one) => !kind || one.kind === kind) };
}
