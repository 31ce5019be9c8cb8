// One figure, game by game: a dot to each game, and a line for the running average.

import { usePage } from "../context.js";
import { axisFor, runningMeans } from "./figures.js";

const FEWEST_AVERAGED = 5;
const MOST_LARGE_DOTS = 60;

/**
 * @param {object} props
 * @param {string} props.title
 * @param {import("preact").ComponentChildren} props.aside
 * @param {(number | null)[]} props.values The oldest first. Null where a game has none.
 * @param {boolean[]} [props.won]
 * @param {boolean} [props.fromZero]
 * @param {string} [props.empty] Said where no game has a value.
 * @param {number} props.chosen
 * @param {(at: number) => void} props.onChoose
 */
export function Chart({ title, aside, values, won, fromZero, empty, chosen, onChoose }) {
  const { t } = usePage();
  const dots = values.flatMap((value, at) => (value === null ? [] : { at, value }));
  const known = dots.map(({ value }) => value);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  const [bottom, top] = axisFor(fromZero ? 0 : low, high);
  /** @param {number} at */
  const x = (at) => ((100 * (at + 0.5)) / values.length).toFixed(2);
  /** @param {number} value */
  const y = (value) => ((100 * (top - value)) / (top - bottom)).toFixed(2);
  // A thousand dots are one path: each is a line of no length, with round ends.
  /** @param {typeof dots} some */
  const path = (some) => some.map(({ at, value }) => `M${x(at)} ${y(value)}h0`).join("");
  const span = Math.max(FEWEST_AVERAGED, 5 * Math.round(dots.length / 50));
  const trend = runningMeans(known, span).map(
    (mean, n) => `${x(dots[n + span - 1].at)},${y(mean)}`,
  );

  /** @param {MouseEvent & {currentTarget: Element}} event */
  const choose = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const at = Math.floor((values.length * (clientX - left)) / width);
    onChoose(Math.min(Math.max(at, 0), values.length - 1));
  };
  const ends = {
    low: Math.round(low),
    high: Math.round(high),
    last: Math.round(known.at(-1) ?? 0),
  };

  return (
    <div class="bz-trend">
      <div class="bz-results-head">
        <h3>{title}</h3>
        <span class="bz-small">{aside}</span>
        <span class="bz-small bz-plot-key">
          {won && <span data-key="won">{t("my-progress.won")}</span>}
          {trend.length > 1 && <span data-key="trend">{t("my-progress.trend", { n: span })}</span>}
        </span>
      </div>
      {dots.length ? (
        <div class="bz-plot" style={`--dot:${values.length > MOST_LARGE_DOTS ? 0.35 : 0.75}em`}>
          <div class="bz-axis bz-small bz-figure" aria-hidden="true">
            <span>{top}</span>
            <span>{(top + bottom) / 2}</span>
            <span>{bottom}</span>
          </div>
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: the buttons below the charts do the same */}
          <svg
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            role="img"
            aria-label={t("my-progress.chart", { title, ...ends })}
            onClick={choose}
          >
            <path class="bz-plot-rules" d="M0 0h100M0 50h100M0 100h100" />
            <path class="bz-plot-chosen" d={`M${x(chosen)} 0v100`} />
            <path class="bz-plot-dots" d={path(dots.filter(({ at }) => !won?.[at]))} />
            <path class="bz-plot-dots" data-won="" d={path(dots.filter(({ at }) => won?.[at]))} />
            <polyline class="bz-plot-trend" points={trend.join(" ")} />
          </svg>
        </div>
      ) : (
        <p class="bz-plot bz-small">{empty}</p>
      )}
    </div>
  );
}
