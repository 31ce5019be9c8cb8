// The goal tiles, each with how far the player has come.

import { usePage } from "../context.js";
import { flag, Info } from "../parts/button.jsx";
import { memo } from "../parts/memo.js";
import { Meter } from "../parts/meter.jsx";
import { Sprite } from "../parts/sprite.jsx";
import { aboutGoal, goalProgress } from "./texts.js";

/** @import { GoalState, PlayerView, Table } from "../client/protocol.js" */

/** @param {{table: Table}} props */
export function Goals({ table }) {
  const { assets, say } = usePage();
  const colours = new Set(table.goals.map(({ goal }) => assets.goals[goal].colour));
  // With two sizes of three colours, each colour gets a column and not a row.
  const inColumns = colours.size === 3 && table.goals.length === 6;
  return (
    <div class="bz-goals" data-arrows="" data-columns={flag(inColumns)}>
      {table.goals.map((standing, at) => (
        <GoalTile
          key={standing.goal}
          standing={standing}
          skip={at > 0}
          name={standing.holder === null ? "" : say(table.players[standing.holder].name)}
        />
      ))}
    </div>
  );
}

const GoalTile = memo(
  /** @param {{standing: GoalState, name: string, skip: boolean}} props `name` is its holder's. */
  ({ standing: { goal, state, have }, name, skip }) => {
    const page = usePage();
    const { assets, t, say } = page;
    const { colour, label } = assets.goals[goal];
    const status = state === "open" ? goalProgress(page, goal, have) : t(`goal.${state}`, { name });
    const about = [
      aboutGoal(page, goal),
      state === "open" ? status : t(`goal.${state}-about`, { name }),
    ];
    return (
      <Info
        title={say(label)}
        skip={skip}
        about={about.join("\n")}
        look={`bz-goal bz-${colour} bz-goal-${state}`}
      >
        <GoalFace goal={goal} status={status} have={state === "open" ? have : null} />
      </Info>
    );
  },
);

/** A goal's tile and how it stands. With `have`, it has a meter too. @param {{goal: string, status: string, have: number | null}} props */
export function GoalFace({ goal, status, have }) {
  const { need } = usePage().assets.goals[goal];
  return (
    <>
      <Sprite name={`goal-${goal}`} shape="goal" />
      <span class="bz-goal-status">
        <span>{status}</span>
        {have !== null && <Meter have={have} need={need} />}
      </span>
    </>
  );
}

export const Claims = memo(
  /** The goal tiles that stand by a pot. @param {{claims: PlayerView["claims"], pot: number}} props */
  ({ claims, pot }) => {
    const page = usePage();
    const { assets, say } = page;
    return (
      <div class="bz-claims">
        {claims
          .filter((claim) => claim.pot === pot)
          .map(({ goal }) => (
            <Info key={goal} title={say(assets.goals[goal].label)} about={aboutGoal(page, goal)}>
              <Sprite name={`goal-${goal}`} shape="goal" />
            </Info>
          ))}
      </div>
    );
  },
);
