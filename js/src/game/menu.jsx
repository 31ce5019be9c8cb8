// The game's menu: files, and the way to other screens.

import { useState } from "preact/hooks";
import { AnalysisSwitch } from "../analysis/bar.jsx";
import { downloadGame, downloadReplay, playersOf } from "../browser/saving-files.js";
import { usePage } from "../context.js";
import { OpenDialog } from "../links/open-dialog.jsx";
import { ShareDialog } from "../links/share-dialog.jsx";
import { Action, Switch } from "../parts/button.jsx";
import { Dialog } from "../parts/dialog.jsx";
import { canMirror, setMirrored } from "../table/mirror.js";

/** @import { GameView } from "../client/protocol.js" */

/** @param {{view: GameView, onClose: () => void}} props */
export function Menu({ view, onClose }) {
  const page = usePage();
  const { host, t, say, send } = page;
  const [sheet, setSheet] = useState("");
  if (sheet === "open-link") return <OpenDialog onClose={onClose} />;
  if (sheet === "share") {
    const first = view.plies ? "game" : "deal";
    return <ShareDialog kinds={["game", "deal", "position"]} first={first} onClose={onClose} />;
  }
  /** @param {import("../client/protocol.js").Action} action */
  const leave = (action) => () => {
    onClose();
    send(action);
  };
  // Starting again would undo a daily deal, and the editor would give hints.
  const isDailyInPlay = Boolean(view.day) && !view.finished;
  const isSeated = Boolean(host.server?.isGuest && view.company?.own.length);
  const withheld = Boolean(view.company) && !view.finished;
  return (
    <Dialog title={t("action.menu")} look="bz-menu" onClose={onClose}>
      {!withheld && (
        <>
          <Action
            action="download"
            glyph="download"
            off={!view.record}
            withText
            onClick={() => {
              downloadGame(view.record ?? "", playersOf(view).map(say));
              onClose();
            }}
          />
          <Action
            action="download-replay"
            glyph="download"
            off={!view.plies}
            withText
            onClick={() => {
              downloadReplay(page, playersOf(view).map(say));
              onClose();
            }}
          />
          <Action action="share" glyph="share" withText onClick={() => setSheet("share")} />
        </>
      )}
      {!host.server?.isGuest && (
        <>
          <Action action="open-link" glyph="open" withText onClick={() => setSheet("open-link")} />
          <Action
            action="new-game"
            glyph="plus"
            withText
            onClick={leave({ do: "go", to: "setup" })}
          />
          <Action
            action="my-games"
            glyph="log"
            withText
            onClick={leave({ do: "go", to: "setup" })}
          />
          {!view.company && !isDailyInPlay && (
            <Action
              action="restart"
              glyph="undo"
              withText
              onClick={leave({ do: "again", same: true })}
            />
          )}
          {!withheld && !isDailyInPlay && (
            <Action action="open-editor" glyph="edit" onClick={leave({ do: "open-editor" })}>
              <span>
                {t("action.open-editor")}
                {!view.finished && view.table.players.length > 1 && (
                  <small class="bz-small">{t("editor.reveals")}</small>
                )}
              </span>
            </Action>
          )}
        </>
      )}
      {isSeated && !view.finished && !view.company?.inClass && (
        <Action action="leave" glyph="back" withText onClick={leave({ do: "leave" })} />
      )}
      {isSeated && view.company?.inClass && (
        <Action action="not-me" glyph="people" onClick={leave({ do: "not-me" })}>
          {t("seat.somebody-else")}
        </Action>
      )}
      <Action action="lessons" glyph="hint" withText onClick={leave({ do: "go", to: "lessons" })} />
      {(view.finished || !view.without.includes("hints")) && (
        <AnalysisSwitch onSwitched={onClose} />
      )}
      {canMirror(view) && <MirrorSwitch />}
      {withheld && <p class="bz-small">{t("company.withheld")}</p>}
      {view.seed !== null && <p class="bz-small">{t("game.seed", { seed: view.seed })}</p>}
    </Dialog>
  );
}

export function MirrorSwitch() {
  const { mirrored } = usePage();
  return (
    <Switch action="mirror" glyph="mirror" on={mirrored} onClick={() => setMirrored(!mirrored)} />
  );
}
