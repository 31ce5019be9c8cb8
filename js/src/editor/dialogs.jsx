// The editor's menu, and the sheets that copy, paste and start a game.

import { useState } from "preact/hooks";
import { AnalysisSwitch } from "../analysis/bar.jsx";
import { usePage } from "../context.js";
import { Action } from "../parts/button.jsx";
import { CopyField } from "../parts/copy-field.jsx";
import { Dialog } from "../parts/dialog.jsx";
import { BotOptions } from "../parts/fields.jsx";
import { Glaze } from "../parts/glaze.jsx";
import { MirrorSwitch, useMenuRow } from "../parts/menu-rows.jsx";
import { KeptTables } from "./keeping.jsx";

/** @import { EditorView } from "../client/protocol.js" */

/** @typedef {{view: EditorView, onClose: () => void}} Props */

/** @param {Props & {open: (dialog: "copy" | "paste" | "share") => void}} props */
export function MenuDialog({ view, onClose, open }) {
  const { t } = usePage();
  const row = useMenuRow(onClose);
  return (
    <Dialog title={t("action.editor-menu")} look="bz-menu" onClose={onClose}>
      {row("copy-position", "copy", () => open("copy"))}
      {row("share", "share", () => open("share"))}
      {row("paste-position", "open", () => open("paste"))}
      {row("new-table", "discard", { do: "new-table" })}
      {view.hasGame && row("to-game", "back", { do: "go", to: "game" })}
      {row("new-game", "plus", { do: "go", to: "setup" })}
      {row("lessons", "hint", { do: "go", to: "lessons" })}
      <AnalysisSwitch onSwitched={onClose} />
      <MirrorSwitch />
      <KeptTables shownId={view.draft.id} onOpen={onClose} />
    </Dialog>
  );
}

/** The sheet that shows the position's text to copy. It works without a kernel. @param {Props} props */
export function CopyDialog({ view, onClose }) {
  const { t } = usePage();
  return (
    <Dialog title={t("action.copy-position")} look="bz-wide-sheet" onClose={onClose}>
      <CopyField
        text={view.draft.text}
        name="position"
        label={t("editor.position-text")}
        rows={6}
        atOnce
      />
      {view.problems.length > 0 && <p class="bz-small">{t("editor.copy-impossible")}</p>}
    </Dialog>
  );
}

/** @param {Props} props */
export function PlayDialog({ view, onClose }) {
  const page = usePage();
  const { assets, t, say, send } = page;
  const { table, draft } = view;
  const [bots, setBots] = useState(() =>
    table.players.map(({ bot }) => (bot && bot in assets.bots ? bot : "")),
  );
  return (
    <Dialog title={t("action.play-on")} look="bz-wide-sheet" onClose={onClose}>
      {table.players.map((player, seat) => (
        <label key={seat} class="bz-editor-line">
          <Glaze seat={seat} />
          <span class="bz-clip">{say(player.name)}</span>
          <select
            data-field={`seat-${seat + 1}`}
            value={bots[seat]}
            onChange={(event) => setBots(bots.with(seat, event.currentTarget.value))}
          >
            <option value="">{t("setup.person")}</option>
            <BotOptions />
          </select>
        </label>
      ))}
      <p class="bz-small">
        {t(draft.undealt ? "editor.play-deals" : "editor.play-shuffles")} {goalsNote(page, view)}
      </p>
      <Action
        action="start"
        look="bz-primary"
        onClick={() => {
          onClose();
          send({ do: "play-from-here", bots });
        }}
      />
    </Dialog>
  );
}

/** Says which goals are in play, since the Goals tab offers them all. @param {import("../context.js").Page} page @param {EditorView} view */
export function goalsNote({ assets, t }, { draft }) {
  const colours = new Set(draft.goalsInPlay.map((goal) => assets.goals[goal].colour));
  return draft.goalsChosen || colours.size >= assets.coloursDrawn ? "" : t("editor.goals-unchosen");
}
