// What the reviews add up to: the commonest mistakes, and the turns to practise.

import { usePage } from "../context.js";
import { solvedIds } from "../keeping/solved.js";
import { Action } from "../parts/button.jsx";
import { Meter } from "../parts/meter.jsx";
import { costlyTurns, kindsOfMistake } from "./figures.js";
import { sourceOf } from "./use-results.js";

/** @typedef {{results: import("./figures.js").Result[], labels: import("../client/protocol.js").MyProgressView["kinds"]}} Props */

const MOST_KINDS = 5;
const TURNS_AT_A_TIME = 10;

/** @param {Props} props */
export function Mistakes({ results, labels }) {
  const { t, say } = usePage();
  const reviewed = results.filter(({ review }) => review).length;
  const kinds = kindsOfMistake(results).filter(({ kind }) => Object.hasOwn(labels, kind));
  return (
    <div class="bz-mistakes bz-panel">
      <div class="bz-results-head">
        <h3>{t("my-progress.mistakes")}</h3>
        <span class="bz-small">{reviewed > 0 && t("my-progress.in-games", { n: reviewed })}</span>
      </div>
      {!kinds.length && (
        <p class="bz-small">{t(reviewed ? "my-progress.no-mistakes" : "my-progress.unreviewed")}</p>
      )}
      <ol>
        {kinds.slice(0, MOST_KINDS).map(({ kind, n, lost }) => (
          <li key={kind} data-mistake={kind}>
            <span class="bz-sentence">{say(labels[kind])}</span>
            <span class="bz-small bz-figure">
              {t("my-progress.kind", { n, lost: Math.round(lost) })}
            </span>
            <Meter have={n} need={kinds[0].n} />
          </li>
        ))}
      </ol>
    </div>
  );
}

/** @param {Props} props */
export function TurnsToPractise({ results, labels }) {
  const { t, say, date, send } = usePage();
  const [all, solved] = [costlyTurns(results), solvedIds()];
  const unsolved = all.filter(({ id }) => !solved.has(id));
  const listed = unsolved.slice(0, TURNS_AT_A_TIME);
  /** @param {number} first */
  const practise = (first) =>
    send({
      do: "practise",
      turns: [...listed.slice(first), ...listed.slice(0, first)].map(({ result, ply }) => ({
        game: sourceOf(result.row),
        ply,
      })),
    });
  const none = results.some(({ review }) => review)
    ? "my-progress.no-practice"
    : "my-progress.unreviewed";

  return (
    <div class="bz-to-practise bz-panel">
      <div class="bz-results-head">
        <div>
          <h3>{t("my-progress.practice")}</h3>
          {all.length > 0 && (
            <p class="bz-small" data-to-solve={unsolved.length}>
              {t("my-progress.to-solve", {
                n: unsolved.length,
                solved: all.length - unsolved.length,
              })}
            </p>
          )}
        </div>
        {listed.length > 0 && (
          <Action action="practise" look="bz-primary" onClick={() => practise(0)} />
        )}
      </div>
      {!listed.length && <p class="bz-small">{t(all.length ? "my-progress.all-solved" : none)}</p>}
      <ol>
        {listed.map(({ id, round, kind, loss, chanceLost, result }, at) => (
          <li key={id}>
            <button type="button" class="bz-option" data-turn={id} onClick={() => practise(at)}>
              <span>
                {Object.hasOwn(labels, kind) && (
                  <span class="bz-sentence">{say(labels[kind])}</span>
                )}
                <span class="bz-small">
                  {t("my-progress.turn", { date: date(result.row.time), n: round })}
                </span>
              </span>
              <span class="bz-figure">
                {loss > 0 && <strong>{`−${loss.toFixed(1)}`}</strong>}
                {chanceLost >= 0.01 && (
                  <span class="bz-small">
                    {t("my-progress.chance-lost", { n: Math.round(100 * chanceLost) })}
                  </span>
                )}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** @param {{loading: boolean, reviewing: ReturnType<typeof import("./use-results.js").useReviewing>}} props */
export function ReviewStatus({ loading, reviewing: { due, waiting, share, pause, reviewAll } }) {
  const { t } = usePage();
  if (!loading && !waiting) return null;
  const state = loading ? "loading" : due ? "reviewing" : "waiting";
  return (
    <div class="bz-review-status" data-state={state}>
      <p class="bz-small">
        {t(`my-progress.${state}`, { n: due || waiting })}
        {state === "reviewing" && <Meter have={share} need={1} />}
      </p>
      {!loading && (
        <Action action={due ? "stop-reviewing" : "review-more"} onClick={due ? pause : reviewAll} />
      )}
    </div>
  );
}
