// One player's place at the table: score, trees and tray.

import { useState } from "preact/hooks";
import { useAnalysis } from "../analysis/options.js";
import { ReplayCellValues } from "../analysis/values.jsx";
import { usePage } from "../context.js";
import { Action, flag } from "../parts/button.jsx";
import { CellMarks } from "../widget/marks.jsx";
import { Cells } from "./cells.jsx";
import { Claims } from "./goals.jsx";
import { same } from "./hex.js";
import { hidesCards, ScoreLine } from "./score.jsx";
import { hasTray, PeekedCards, Tray } from "./tray.jsx";
import { signed } from "./tree-marks.jsx";
import { TreeView } from "./tree-view.jsx";

/** @import { Cell, GameView, TableView } from "../client/protocol.js" */
/** @import { Turn } from "./turn.js" */

/**
 * @param {object} props
 * @param {TableView} props.view
 * @param {number} props.seat
 * @param {Turn} [props.turn] Left out for a player who is only being looked at.
 * @param {(part: string) => boolean} [props.shows]
 * @param {Cell[]} [props.marks]
 * @param {boolean} [props.still] Whether the tree is only shown, as in a replay.
 * @param {import("preact").ComponentChildren} [props.tabs] Drawn beside the trees.
 */
export function PlayerArea({ view, seat, turn, shows = () => true, marks = [], still, tabs }) {
  const { table, trees } = view;
  const { client, t, said } = usePage();
  const analysed = Boolean(useAnalysis());
  const player = table.players[seat];
  const peeking = turn && "peeking" in view ? /** @type {GameView} */ (view).peeking : null;
  const scenes = trees[seat];
  // Where people share the screen, a tree is soon back. Keeping it is far quicker than building it.
  const ready = table.players.flatMap(({ bot }, one) =>
    one === seat || (turn && !bot) ? [one] : [],
  );
  // A finger can't hover, so its first tap on a tile to prune is the preview.
  const [tapped, setTapped] = useState({ cell: /** @type {Cell | null} */ (null), ply: 0 });
  const prunes = (turn && !turn.placing && table.moves?.prunes) || [];
  const held = prunes.find(({ cell }) => tapped.ply === table.ply && same(cell, tapped.cell));

  /** @param {Cell} cell */
  const tryCell = (cell) => {
    if (turn?.kind) turn.place(cell);
    else if (prunes.length) turn?.play(`prune ${cell}`, cell);
    else if (table.moves?.placing)
      client.tell({
        cell,
        text: said(turn?.placing?.kinds.length === 0 ? "cell.spent" : "cell.pick-first"),
      });
  };

  return (
    <div class="bz-player-area" data-tray={flag(hasTray(shows))}>
      {shows("score") && (
        <ScoreLine
          name={player.name}
          score={player.score}
          goals={shows("goals")}
          cards={shows("cards")}
          peeking={peeking}
          hides={hidesCards(player)}
          seat={seat}
          named={table.players.length > 1 || Boolean(table.solo)}
        />
      )}
      <div class="bz-pots" data-several={flag(scenes.length > 1)}>
        {scenes.map((scene, pot) => {
          const active = pot === player.pot && !table.over;
          const live = active && turn;
          const isMain = Boolean(turn) && pot === player.pot;
          const { newest } = table;
          return (
            <div
              key={pot}
              class="bz-pot"
              data-active={flag(active && !still)}
              data-lit={flag(live && (turn.targets.length || prunes.length))}
              data-claims={flag(player.claims.some((claim) => claim.pot === pot))}
            >
              {ready.map((one) =>
                one !== seat ? (
                  <TreeView key={one} away scene={trees[one][pot]} growing lines={table.lines} />
                ) : (
                  <TreeView
                    key={one}
                    scene={scene}
                    growing={Boolean(live) && (!still || analysed)}
                    lines={table.lines && shows("lines") && active}
                    newest={newest?.seat === seat && newest.pot === pot ? newest.cell : null}
                    grid={Boolean(live && turn.placing?.kinds.length)}
                    marks={
                      table.withered?.cells[pot] ??
                      (pot === player.pot ? [...marks, ...player.withering] : [])
                    }
                    main={isMain}
                    onCell={live ? tryCell : undefined}
                  >
                    {live && still && analysed && <ReplayCellValues />}
                    {live && turn.kind && (
                      <Cells
                        targets={turn.targets}
                        ghost={turn.kind}
                        move={(cell) => `place ${turn.kind} ${cell}`}
                        pointer={turn.pointer}
                        onChoose={turn.place}
                      />
                    )}
                    {live && prunes.length > 0 && (
                      <Cells
                        targets={prunes}
                        ghost="prune"
                        move={(cell) => `prune ${cell}`}
                        pointer={turn.pointer}
                        held={held?.cell}
                        onChoose={(cell, byTouch) =>
                          byTouch && !same(cell, held?.cell)
                            ? setTapped({ cell, ply: table.ply })
                            : tryCell(cell)
                        }
                      />
                    )}
                    {isMain && <CellMarks kind={turn?.kind} />}
                  </TreeView>
                ),
              )}
              <Claims claims={player.claims} pot={pot} />
              {scenes.length > 1 && (
                <span class="bz-pot-name">
                  {t(active ? "pot.active" : "pot.resting", { n: pot + 1 })}
                </span>
              )}
              {live && held && (
                <Action
                  action="confirm"
                  look="bz-primary bz-confirm"
                  onClick={() => tryCell(held.cell)}
                >
                  {t("prune.confirm", { n: held.removes.length, gain: signed(held.gain) })}
                </Action>
              )}
            </div>
          );
        })}
        {tabs}
      </div>
      {peeking && <PeekedCards pile={player.pile} />}
      <Tray player={player} turn={turn} shows={shows} over={table.over} />
    </div>
  );
}
