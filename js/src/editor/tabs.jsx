// The editor's tabs, and the row that picks a player or a pot.

import { usePage } from "../context.js";
import { Action, flag } from "../parts/button.jsx";
import { Glaze } from "../parts/glaze.jsx";
import { ScoreLine } from "../table/score.jsx";
import { CardsPanel } from "./cards-panel.jsx";
import { GoalsPanel } from "./goals-panel.jsx";
import { PlayersPanel } from "./players-panel.jsx";
import { ScorePanel } from "./score-panel.jsx";
import { TablePanel } from "./table-panel.jsx";

/** @import { ProblemView, EditorView } from "../client/protocol.js" */

/**
 * @typedef {object} PanelProps
 * @property {EditorView} view
 * @property {(part: ProblemView["part"]) => ProblemView[]} problemsIn A part's problems that are marked now.
 * @property {(problem: ProblemView) => void} showProblem
 * @property {(dialog: "deck" | number) => void} open A number is a slot's index.
 */

/** @type {Record<string, import("preact").FunctionComponent<PanelProps>>} */
export const PANELS = {
  goals: GoalsPanel,
  cards: CardsPanel,
  score: ScorePanel,
  players: PlayersPanel,
  table: TablePanel,
};

/** @type {Record<ProblemView["part"], string>} */
export const TAB_OF_PART = {
  tree: "tree",
  hand: "cards",
  cards: "cards",
  claims: "goals",
  goals: "table",
  market: "table",
  turn: "players",
};

/**
 * The tree has a tab only on a narrow board. On a wide one it is always in sight.
 * @param {{tab: string, narrow: boolean, problems: ProblemView[], onPick: (tab: string) => void}} props
 */
export function Tabs({ tab, narrow, problems, onPick }) {
  const { t } = usePage();
  const faulty = problems.map(({ part }) => TAB_OF_PART[part]);
  return (
    <div class="bz-editor-tabs" data-arrows="">
      {[...(narrow ? ["tree"] : []), ...Object.keys(PANELS)].map((name) => (
        <button
          key={name}
          type="button"
          data-tab={name}
          data-faulty={flag(faulty.includes(name))}
          aria-pressed={name === tab}
          onClick={() => onPick(name)}
        >
          {t(`editor.tab-${name}`)}
          {faulty.includes(name) && <span class="bz-spoken">{t("editor.has-problem")}</span>}
        </button>
      ))}
    </div>
  );
}

/** @param {{view: EditorView, problems: ProblemView[]}} props */
export function PotPicker({ view, problems }) {
  const { assets, t, say, send } = usePage();
  const { players, seat: shown, solo } = view.table;
  const count = players.length;
  const pots = view.trees.flatMap((trees, seat) => trees.map((_, pot) => ({ seat, pot })));
  const add = () => send({ do: "set-players", count: count + 1 });
  return (
    <div class="bz-editor-pots" data-named={flag(count > 1)}>
      {pots.length > 1 &&
        pots.map(({ seat, pot }) => (
          <button
            key={`${seat} ${pot}`}
            type="button"
            class="bz-chip"
            data-faulty={flag(
              problems.some((one) => one.seat === seat && (one.pot ?? pot) === pot),
            )}
            aria-pressed={seat === shown && pot === view.pot}
            onClick={() => send({ do: "show-pot", seat, pot })}
          >
            {count > 1 && <Glaze seat={seat} />}
            <span class="bz-clip">
              {count > 1 ? say(players[seat].name) : t("pot.resting", { n: pot + 1 })}
            </span>
            {count > 1 && <strong class="bz-figure">{players[seat].score.total}</strong>}
          </button>
        ))}
      {count < assets.mostPlayers && !solo && (
        <Action action="add-player" glyph="plus" look="bz-quiet" onClick={add}>
          {count === 1 ? t("action.add-player") : undefined}
        </Action>
      )}
      {count === 1 && (
        <ScoreLine name={players[0].name} score={players[0].score} seat={0} named={false} />
      )}
    </div>
  );
}
