// A reviewed turn and the better one, side by side and to one scale.

import { usePage } from "../context.js";
import { Action, flag } from "../parts/button.jsx";
import { Sprite } from "../parts/sprite.jsx";
import { tip } from "../parts/tooltip.jsx";
import { outlines } from "../table/hex.js";
import { LEAST_HEIGHT, TreeShapes, useTreeLabel } from "../table/tree.jsx";
import { PotLines } from "../table/tree-marks.jsx";

/** @import { Comparison, DrawnTurn } from "../client/protocol.js" */

/** @param {{comparison: Comparison, lines: boolean}} props */
export function SideBySide({ comparison, lines }) {
  const boxes = [comparison.played, comparison.best].map(({ tree }) => tree.box);
  const left = Math.min(...boxes.map(([x]) => x));
  const right = Math.max(...boxes.map(([x, , width]) => x + width));
  const bottom = Math.max(...boxes.map(([, y, , height]) => y + height));
  const top = Math.min(bottom - LEAST_HEIGHT, ...boxes.map(([, y]) => y));
  const box = `${left} ${top} ${right - left} ${bottom - top}`;
  return (
    <div class="bz-comparison">
      <Side
        side="played"
        turn={comparison.played}
        other={comparison.best}
        box={box}
        lines={lines}
      />
      <Side
        side="best"
        turn={comparison.best}
        other={comparison.played}
        box={box}
        lines={lines}
        same={!comparison.reason}
      />
    </div>
  );
}

/** @param {{side: "played" | "best", turn: DrawnTurn, other: DrawnTurn, box: string, lines: boolean, same?: boolean}} props With `same`, this turn is no better than the other. */
function Side({ side, turn, other, box, lines, same }) {
  const { assets, t, say } = usePage();
  const card = turn.card && assets.cards[turn.card];
  return (
    <section class="bz-panel" data-side={side}>
      <header>
        <h3>{t(same ? "graph.side-same" : `costly.side-${side}`)}</h3>
        <Action
          action={`watch-${side}`}
          glyph="resume"
          look="bz-quiet"
          sends={{ do: "reveal", turn: side }}
        >
          {t("action.watch")}
        </Action>
      </header>
      <p>{t(`costly.told-${side}`, { words: say(turn.words) })}</p>
      <div class="bz-compared-tree">
        <svg class="bz-still" viewBox={box} role="img" aria-label={useTreeLabel(turn.tree)}>
          {lines && <PotLines />}
          <TreeShapes scene={turn.tree} />
          <path class="bz-new-tiles" d={outlines(turn.placed)} />
        </svg>
      </div>
      <footer>
        <div class="bz-taken" aria-hidden="true">
          {card && (
            <span {...tip(say(card.label), say(card.effect))}>
              <Sprite name={`card-${turn.card}`} shape="card" />
            </span>
          )}
          {turn.claimed.map((goal) => (
            <Sprite key={goal} name={`goal-${goal}`} shape="goal" />
          ))}
        </div>
        <div class="bz-left-in-hand">
          <span class="bz-label">{t("costly.hand")}</span>
          {Object.entries(turn.hand).map(([kind, n]) => (
            <span
              key={kind}
              role="img"
              aria-label={t(`count.${kind}`, { n })}
              data-none={flag(!n)}
              data-differs={flag(n !== other.hand[kind])}
            >
              <Sprite name={kind} />
              {n}
            </span>
          ))}
        </div>
      </footer>
    </section>
  );
}
