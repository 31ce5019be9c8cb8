// What each turn of the game cost, as bars. It is also the way to each turn.

import { usePage } from "../context.js";
import { Action, Info } from "../parts/button.jsx";
import { Glyph } from "../parts/sprite.jsx";
import { tip } from "../parts/tooltip.jsx";
import { byCost, costText } from "./turns.js";

/** The least cost at the graph's top, so that a good game's small costs are drawn small. */
const LEAST_TOP = 10;
const LABELLED = 3;
const MOST_TICKS = 6;

/** @param {{view: import("../client/protocol.js").ReviewView}} props */
export function Graph({ view: { turns, count, chosen } }) {
  const { t, send } = usePage();
  const at = chosen?.number ?? -1;
  const top = Math.max(LEAST_TOP, ...turns.map(({ cost }) => cost));
  const labelled = byCost(turns).slice(0, LABELLED);
  const step = 5 * Math.ceil(count / MOST_TICKS / 5);
  /** @param {number} number */
  const choose = (number) => send({ do: "choose-turn", number });
  return (
    <div class="bz-graph">
      <Info title={t("graph.title")} about={t("graph.about")} look="bz-label">
        {t("graph.title")} <Glyph name="info" />
      </Info>
      <Action action="turn-back" glyph="back" off={at < 1} onClick={() => choose(at - 1)} />
      <Action
        action="turn-forward"
        glyph="forward"
        off={at + 1 >= turns.length}
        onClick={() => choose(at + 1)}
      />
      <div class="bz-bars" data-arrows="" style={{ "--count": count }}>
        {turns.map(({ turn, size, cost }, number) => {
          const label = t("graph.turn", {
            turn,
            size: t(`graph.${size ?? "fine"}`),
            cost: costText(cost),
          });
          return (
            <div key={turn} data-size={size ?? undefined}>
              <button
                type="button"
                data-action="review-turn"
                data-size={size ?? undefined}
                tabIndex={number === Math.max(at, 0) ? 0 : -1}
                aria-current={number === at || undefined}
                aria-label={label}
                {...tip("", label)}
                onClick={() => choose(number)}
              />
              <span class="bz-bar" aria-hidden="true" style={{ height: `${(100 * cost) / top}%` }}>
                {labelled.includes(number) && <span>{costText(cost)}</span>}
              </span>
              <span class="bz-bar-round" aria-hidden="true">
                {(!number || turn % step === 0) && turn}
              </span>
            </div>
          );
        })}
      </div>
    </div>
  );
}
