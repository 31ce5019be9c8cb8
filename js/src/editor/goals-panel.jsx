// The goals, with the progress of the player on show. A tap claims or renounces one.

import { useState } from "preact/hooks";
import { usePage } from "../context.js";
import { flag } from "../parts/button.jsx";
import { Chip } from "../parts/fields.jsx";
import { tip } from "../parts/tooltip.jsx";
import { GoalFace } from "../table/goals.jsx";
import { aboutGoal, goalProgress } from "../table/texts.js";
import { Section } from "./fields.jsx";
import { Notes } from "./problems.jsx";

const MARKS = /** @type {const} */ ({ claim: "toggle-claim", renounce: "toggle-renounced" });

/** @param {import("./tabs.jsx").PanelProps} props */
export function GoalsPanel({ view, problemsIn }) {
  const page = usePage();
  const { assets, t, say, send } = page;
  const { table, draft, hint } = view;
  const [mark, setMark] = useState(/** @type {keyof typeof MARKS} */ ("claim"));
  const { claims } = table.players[table.seat];
  const hasTwoPots = view.trees[0].length > 1;
  const colours = new Set(table.goals.map(({ goal }) => assets.goals[goal].colour));
  const marks = /** @type {(keyof typeof MARKS)[]} */ (Object.keys(MARKS)).map((one) => (
    <Chip key={one} name={one} pressed={one === mark} onPick={() => setMark(one)}>
      {t(`move.${one}`)}
    </Chip>
  ));
  return (
    <>
      <Section title={t("editor.goal-tap")} aside={marks} problems={problemsIn("claims")}>
        {!table.goals.length && <p class="bz-small">{t("editor.no-goals")}</p>}
        <div
          class="bz-editor-goals"
          data-arrows=""
          data-pairs={flag(table.goals.length === 2 * colours.size)}
        >
          {table.goals.map(({ goal, state, have, holder }, place) => {
            const { colour, label } = assets.goals[goal];
            const name = holder === null ? "" : say(table.players[holder].name);
            const pot = claims.find((claim) => claim.goal === goal)?.pot;
            const renounced = draft.renounced.includes(goal);
            let status = goalProgress(page, goal, have);
            if (state === "held")
              status = hasTwoPots ? t("pot.resting", { n: (pot ?? 0) + 1 }) : t("editor.claimed");
            else if (state !== "open") status = t(`goal.${state}`, { name });
            if (state === "taken" && renounced) status = t("editor.taken-renounced", { name });
            return (
              <button
                key={goal}
                type="button"
                class={`bz-goal bz-${colour} bz-goal-${state}`}
                data-goal={goal}
                data-pointed={flag(hint?.move.endsWith(` ${goal}`))}
                tabIndex={place ? -1 : undefined}
                aria-label={page.labelled(
                  t(`move.${mark}`),
                  [say(label), status].join(t("board.comma")),
                )}
                aria-pressed={mark === "claim" ? pot === view.pot : renounced}
                {...tip(say(label), aboutGoal(page, goal))}
                onClick={() => send({ do: MARKS[mark], goal })}
              >
                <GoalFace goal={goal} status={status} have={state === "open" ? have : null} />
              </button>
            );
          })}
        </div>
        <Notes notes={draft.notes.filter(({ seat }) => seat === table.seat)} />
      </Section>
      <label class="bz-editor-text">
        <span class="bz-label">{t("editor.tree-text")}</span>
        <textarea readOnly value={view.treeText} />
      </label>
    </>
  );
}
