// The goal tiles, each with how far the player has come.

import { usePage } from "../context.js";
import { memo } from "../memo.js";
import { flag, Info } from "../parts/button.jsx";
import { Sprite } from "../parts/sprite.jsx";

/** @import { GoalState, Table } from "../client/protocol.js" */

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
    const { assets, t, say } = usePage();
    const { colour, need, points, label, demand } = assets.goals[goal];
    const status =
      state === "open"
        ? t(`progress.${colour}`, { have: Math.min(have, need), n: need })
        : t(`goal.${state}`, { name });
    const about = [
      t("goal.about", { demand: say(demand), n: points }),
      state === "open" ? status : t(`goal.${state}-about`, { name }),
    ];
    return (
      <Info
        title={say(label)}
        skip={skip}
        about={about.join("\n")}
        look={`bz-goal bz-${colour} bz-goal-${state}`}
      >
        <Sprite name={`goal-${goal}`} shape="goal" />
        <span class="bz-goal-status">
          <span>{status}</span>
          {state === "open" && <Meter have={have} need={need} />}
        </span>
      </Info>
    );
  },
);

/** @param {{have: number, need: number}} props */
export function Meter({ have, need }) {
  return <span class="bz-meter" style={`--share:${Math.min(1, have / need)}`} />;
}
