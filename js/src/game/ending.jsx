// What the end of a game offers: the score pad, the review, charts and pictures of the tree.

import { exportTree } from "../browser/saving-files.js";
import { usePage } from "../context.js";
import { DailyResult } from "../daily/result.jsx";
import { Action } from "../parts/button.jsx";
import { ChartsButton } from "../parts/charts-button.jsx";
import { ScorePad } from "../table/score-pad.jsx";

/** @import { GameView } from "../client/protocol.js" */

const FORMATS = /** @type {const} */ (["svg", "png"]);

/** @param {{view: GameView}} props */
export function Ending({ view }) {
  const { host, t, say } = usePage();
  const { players, seat } = view.table;
  const reviewed = players.flatMap((player, at) => (player.bot ? [] : [at]));
  return (
    <div class="bz-ending">
      {view.day && !view.company && <DailyResult key={view.id} view={view} day={view.day} />}
      <ScorePad table={view.table} />
      {reviewed.length > 1 && !host.actions && (
        <div class="bz-reviews">
          <span class="bz-label">{t("costly.whose")}</span>
          {reviewed.map((at) => (
            <Action key={at} action="review-seat" sends={{ do: "review", seat: at }}>
              <span class="bz-spoken">{t("costly.whose")}</span>
              <span class="bz-clip">{say(players[at].name)}</span>
            </Action>
          ))}
        </div>
      )}
      {view.win === "offered" && (
        <Action action="watch-win" glyph="resume" look="bz-accent" withText />
      )}
      <SeatButtons seat={seat} />
    </div>
  );
}

/** @param {{seat: number}} props */
export function SeatButtons({ seat }) {
  const page = usePage();
  return (
    <div class="bz-buttons">
      <ChartsButton seat={seat} />
      {FORMATS.map((format) => (
        <Action
          key={format}
          action={`export-${format}`}
          glyph="download"
          withText
          onClick={() => exportTree(page, seat, format)}
        />
      ))}
    </div>
  );
}
