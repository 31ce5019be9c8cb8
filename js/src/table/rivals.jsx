// The other players, small. A click shows one large.

import { cloneElement } from "preact";
import { useRef, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { flag } from "../parts/button.jsx";
import { Dialog } from "../parts/dialog.jsx";
import { Glaze } from "../parts/glaze.jsx";
import { memo } from "../parts/memo.js";
import { Sprite } from "../parts/sprite.jsx";
import { PlayerArea } from "./player-area.jsx";
import { hidesCards } from "./score.jsx";
import { StillTree } from "./tree.jsx";

/** @import { TableView } from "../client/protocol.js" */

/** @param {{view: TableView, extras?: (seat: number) => import("preact").ComponentChildren}} props `extras` go below an enlarged player. */
export function Rivals({ view, extras }) {
  const { table } = view;
  const { say } = usePage();
  const [enlarged, enlarge] = useState(-1);
  return (
    <div class="bz-rivals" data-crowded={flag(table.players.length > 3)}>
      {table.players.map((_, seat) => (
        <Rival key={seat} {...rivalAt(view, seat)} away={seat === table.seat} enlarge={enlarge} />
      ))}
      {table.players[enlarged] && (
        <Dialog
          title={say(table.players[enlarged].name)}
          look="bz-enlarged"
          onClose={() => enlarge(-1)}
        >
          <PlayerArea view={view} seat={enlarged} />
          {extras?.(enlarged)}
        </Dialog>
      )}
    </div>
  );
}

/**
 * A phone has no room for the rivals, so it shows the one who is moving in a corner.
 * @param {{view: TableView, onClick: () => void}} props
 */
export const Following = ({ view, onClick }) => (
  <div class="bz-following">
    <Rival key={view.table.mover} {...rivalAt(view, view.table.mover)} enlarge={onClick} />
  </div>
);

/** @param {TableView} view @param {number} seat */
const rivalAt = ({ table: { players, newest, mover, over }, trees }, seat) => ({
  seat,
  player: players[seat],
  scene: trees[seat][0],
  newest: newest?.seat === seat ? newest.cell : null,
  moving: seat === mover && !over,
  over,
});

const Rival = memo(
  /** @param {ReturnType<typeof rivalAt> & {away?: boolean, enlarge: (seat: number) => void}} props */
  ({ seat, player, scene, newest, moving, over, away, enlarge }) => {
    const { assets, t, say } = usePage();
    const { name, hand, claims, score, bot } = player;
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
        aria-haspopup="dialog"
        onClick={() => enlarge(seat)}
      >
        <span class="bz-rival-head">
          <Glaze seat={seat} />
          <span class="bz-clip">{say(name)}</span>
          <strong>{score.total}</strong>
        </span>
        {hidesCards(player) && <small class="bz-left-out">{t("score.left-out")}</small>}
        <span class="bz-rival-tree">
          <StillTree scene={scene} newest={newest} />
          <span class="bz-rival-claims">
            {claims.map(({ goal }) => (
              <Sprite key={goal} name={`goal-${goal}`} shape="goal" />
            ))}
          </span>
          {bot && bot in assets.bots && <span class="bz-rival-level">{say(assets.bots[bot])}</span>}
        </span>
        {!over && (
          <span class="bz-rival-hand">
            {Object.entries(hand).map(([kind, held]) => (
              <span
                key={kind}
                role="img"
                aria-label={t(`count.${kind}`, { n: held })}
                data-none={flag(!held)}
              >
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
