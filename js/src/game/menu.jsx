// The game's menu: files, and the way to other screens.

import { useState } from "preact/hooks";
import { AnalysisSwitch } from "../analysis/bar.jsx";
import { downloadGame, downloadReplay, playersOf } from "../browser/saving-files.js";
import { usePage } from "../context.js";
import { OpenDialog } from "../links/open-dialog.jsx";
import { ShareDialog } from "../links/share-dialog.jsx";
import { Dialog } from "../parts/dialog.jsx";
import { MirrorSwitch, useMenuRow } from "../parts/menu-rows.jsx";
import { canMirror } from "../table/mirror.js";

/** @import { GameView } from "../client/protocol.js" */

/** @param {{view: GameView, onClose: () => void}} props */
export function Menu({ view, onClose }) {
  const page = usePage();
  const { host, t, say } = page;
  const row = useMenuRow(onClose);
  const [sheet, setSheet] = useState("");
  if (sheet === "open-link") return <OpenDialog onClose={onClose} />;
  if (sheet === "share") {
    const first = view.plies ? "game" : "deal";
    return <ShareDialog kinds={["game", "deal", "position"]} first={first} onClose={onClose} />;
  }
  const names = playersOf(view).map(say);
  const download = () => {
    downloadGame(page, view.record ?? "", names);
    onClose();
  };
  const downloadPage = () => {
    downloadReplay(page, names);
    onClose();
  };
  // Starting again would undo a daily deal, and the editor would give hints.
  const isDailyInPlay = Boolean(view.day) && !view.finished;
  const isSeated = Boolean(host.server?.isGuest && view.company?.own.length);
  const withheld = Boolean(view.company) && !view.finished;
  const toEditor = (
    <span>
      {t("action.open-editor")}
      {!view.finished && view.table.players.length > 1 && (
        <small class="bz-small">{t("editor.reveals")}</small>
      )}
    </span>
  );
  return (
    <Dialog title={t("action.menu")} look="bz-menu" onClose={onClose}>
      {!withheld && (
        <>
          {row("download", "download", download, { off: !view.record })}
          {row("download-replay", "download", downloadPage, { off: !view.plies })}
          {row("share", "share", () => setSheet("share"))}
        </>
      )}
      {!host.server?.isGuest && (
        <>
          {row("open-link", "open", () => setSheet("open-link"))}
          {row("new-game", "plus", { do: "go", to: "setup" })}
          {row("my-games", "log", { do: "go", to: "setup" })}
          {!view.company && !isDailyInPlay && row("restart", "undo", { do: "again", same: true })}
          {!withheld &&
            !isDailyInPlay &&
            row("open-editor", "edit", { do: "open-editor" }, { children: toEditor })}
        </>
      )}
      {row("lessons", "hint", { do: "go", to: "lessons" })}
      {(view.finished || !view.without.includes("hints")) && (
        <AnalysisSwitch onSwitched={onClose} />
      )}
      {canMirror(view) && <MirrorSwitch />}
      {isSeated &&
        !view.finished &&
        !view.company?.inClass &&
        row("leave", "people", { do: "leave" })}
      {isSeated &&
        view.company?.inClass &&
        row("not-me", "people", { do: "not-me" }, { children: t("seat.somebody-else") })}
      {withheld && <p class="bz-small">{t("company.withheld")}</p>}
      {view.seed !== null && <p class="bz-small">{t("game.seed", { seed: view.seed })}</p>}
    </Dialog>
  );
}
