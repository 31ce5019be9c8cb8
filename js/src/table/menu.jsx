// The game's menu: files, and the way to other screens.

import { useBoard } from "../context.js";
import { downloadGame } from "../files.js";
import { Action } from "../parts/button.jsx";
import { Dialog } from "../parts/dialog.jsx";
import { Opener } from "../parts/opener.jsx";

/** @import { GameView } from "../types.js" */

/** @param {{view: GameView, onClose: () => void}} props */
export function Menu({ view, onClose }) {
  const { link, t, send } = useBoard();
  /** @param {import("../types.js").Message} message */
  const leave = (message) => () => {
    onClose();
    send(message);
  };
  return (
    <Dialog title={t("action.menu")} look="bz-menu" onClose={onClose}>
      <Action
        action="download"
        glyph="download"
        off={!link.record}
        onClick={() => {
          downloadGame(link.record);
          onClose();
        }}
      >
        {t("action.download")}
      </Action>
      <Opener onChosen={onClose} />
      <Action action="new-game" glyph="plus" onClick={leave({ do: "go", to: "setup" })}>
        {t("action.new-game")}
      </Action>
      <Action action="restart" glyph="undo" onClick={leave({ do: "again", same: true })}>
        {t("action.restart")}
      </Action>
      <Action action="lessons" glyph="hint" onClick={leave({ do: "go", to: "lessons" })}>
        {t("action.lessons")}
      </Action>
      {view.table.seed !== null && (
        <p class="bz-small">{t("game.seed", { seed: view.table.seed })}</p>
      )}
    </Dialog>
  );
}
