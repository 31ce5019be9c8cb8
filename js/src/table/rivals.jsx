// The other players, small. A click shows one large.

import { useState } from "preact/hooks";
import { useBoard } from "../context.js";
import { Dialog } from "../parts/dialog.jsx";
import { Sprite } from "../parts/sprite.jsx";
import { Bench } from "./bench.jsx";
import { Glaze } from "./score.jsx";
import { StillTree } from "./tree.jsx";

/** @param {{table: import("../types.js").Table}} props */
export function Rivals({ table }) {
  const { kit, link, t, say } = useBoard();
  const [enlarged, enlarge] = useState(-1);
  const count = table.players.length;
  const seats = table.players.map((_, step) => (table.seat + step) % count).slice(1);
  return (
    <div class="bz-rivals">
      {seats.map((seat) => {
        const { name, hand, claims, score, bot } = table.players[seat];
        return (
          <button
            key={seat}
            type="button"
            class="bz-rival bz-panel"
            data-action="enlarge"
            data-moving={seat === table.mover && !table.over ? "" : undefined}
            aria-label={t("rival.label", { name: say(name), n: score.total ?? 0 })}
            onClick={() => enlarge(seat)}
          >
            <span class="bz-rival-head">
              <Glaze seat={seat} />
              <span class="bz-clip">{say(name)}</span>
              <strong>{score.total}</strong>
            </span>
            <span class="bz-rival-tree">
              <StillTree
                json={link.trees[seat][0]}
                newest={table.newest?.seat === seat ? table.newest.cell : null}
              />
              <span class="bz-rival-claims">
                {claims.map(({ goal }) => (
                  <Sprite key={goal} name={`goal-${goal}`} shape="goal" />
                ))}
              </span>
              {bot && bot in kit.bots && <span class="bz-rival-level">{say(kit.bots[bot])}</span>}
            </span>
            {!table.over && (
              <span class="bz-rival-hand">
                {Object.entries(hand).map(([kind, held]) => (
                  <span key={kind} data-none={held ? undefined : ""}>
                    <Sprite name={kind} />
                    {held}
                  </span>
                ))}
              </span>
            )}
          </button>
        );
      })}
      {table.players[enlarged] && (
        <Dialog
          title={say(table.players[enlarged].name)}
          look="bz-enlarged"
          onClose={() => enlarge(-1)}
        >
          <Bench table={table} seat={enlarged} />
        </Dialog>
      )}
    </div>
  );
}
