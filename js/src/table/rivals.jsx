// The other players, small. A click shows one large.

import { cloneElement } from "preact";
import { useRef, useState } from "preact/hooks";
import { useBoard } from "../context.js";
import { memo } from "../memo.js";
import { flag } from "../parts/button.jsx";
import { Dialog } from "../parts/dialog.jsx";
import { Sprite } from "../parts/sprite.jsx";
import { Bench } from "./bench.jsx";
import { ChartsButton, ExportButtons } from "./ending.jsx";
import { Glaze } from "./score.jsx";
import { StillTree } from "./tree.jsx";

/** @param {{table: import("../types.js").Table}} props */
export function Rivals({ table }) {
  const { link, say } = useBoard();
  const [enlarged, enlarge] = useState(-1);
  return (
    <div class="bz-rivals">
      {table.players.map((player, seat) => (
        <Rival
          away={seat === table.seat}
          key={seat}
          seat={seat}
          player={player}
          json={link.trees[seat][0]}
          newest={table.newest?.seat === seat ? table.newest.cell : null}
          moving={seat === table.mover && !table.over}
          over={table.over}
          enlarge={enlarge}
        />
      ))}
      {table.players[enlarged] && (
        <Dialog
          title={say(table.players[enlarged].name)}
          look="bz-enlarged"
          onClose={() => enlarge(-1)}
        >
          <Bench table={table} seat={enlarged} />
          {table.over && link.view.screen === "table" && (
            <div class="bz-buttons">
              <ChartsButton seat={enlarged} />
              <ExportButtons seat={enlarged} />
            </div>
          )}
        </Dialog>
      )}
    </div>
  );
}

const Rival = memo(
  /**
   * @param {object} props
   * @param {number} props.seat
   * @param {import("../types.js").Player} props.player
   * @param {string} props.json
   * @param {import("../types.js").Cell | null} props.newest
   * @param {boolean} props.moving
   * @param {boolean} props.over
   * @param {boolean} props.away
   * @param {(seat: number) => void} props.enlarge
   */
  ({
    seat,
    player: { name, hand, claims, score, bot },
    json,
    newest,
    moving,
    over,
    away,
    enlarge,
  }) => {
    const { kit, t, say } = useBoard();
    // Where people share the screen, the viewer is a rival again next turn. Keeping their small
    // tree as it was is far quicker than building it anew.
    const drawn = useRef(/** @type {import("preact").VNode | null} */ (null));
    if (away)
      return drawn.current && cloneElement(drawn.current, { "data-away": "", "data-action": null });
    drawn.current = (
      <button
        type="button"
        class="bz-rival bz-panel"
        data-action="enlarge"
        data-moving={flag(moving)}
        aria-label={t("rival.label", { name: say(name), n: score.total ?? 0 })}
        onClick={() => enlarge(seat)}
      >
        <span class="bz-rival-head">
          <Glaze seat={seat} />
          <span class="bz-clip">{say(name)}</span>
          <strong>{score.total}</strong>
        </span>
        <span class="bz-rival-tree">
          <StillTree json={json} newest={newest} />
          <span class="bz-rival-claims">
            {claims.map(({ goal }) => (
              <Sprite key={goal} name={`goal-${goal}`} shape="goal" />
            ))}
          </span>
          {bot && bot in kit.bots && <span class="bz-rival-level">{say(kit.bots[bot])}</span>}
        </span>
        {!over && (
          <span class="bz-rival-hand">
            {Object.entries(hand).map(([kind, held]) => (
              <span key={kind} data-none={flag(!held)}>
                <Sprite name={kind} />
                {held}
              </span>
            ))}
          </span>
        )}
      </button>
    );
    return drawn.current;
  },
);
