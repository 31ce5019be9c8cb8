// The editor's menu, and the sheets that copy, paste and start a game.

import { useEffect, useRef, useState } from "preact/hooks";
import { AnalysisSwitch } from "../analysis/bar.jsx";
import { usePage } from "../context.js";
import { MirrorSwitch } from "../game/menu.jsx";
import { copyFrom } from "../links/copying.js";
import { Action } from "../parts/button.jsx";
import { Dialog } from "../parts/dialog.jsx";
import { BotOptions } from "../parts/fields.jsx";
import { Glaze } from "../parts/glaze.jsx";
import { PasteDialog } from "../parts/paste-dialog.jsx";
import { KeptTables } from "./keeping.jsx";

/** @import { EditorView } from "../client/protocol.js" */

/** @typedef {{view: EditorView, onClose: () => void}} Props */

/** @param {Props & {open: (dialog: "copy" | "paste" | "share") => void}} props */
export function MenuDialog({ view, onClose, open }) {
  const { t, send } = usePage();
  /** @param {import("../client/protocol.js").Action} action */
  const leave = (action) => () => {
    onClose();
    send(action);
  };
  /** @param {string} action @param {string} glyph @param {() => void} onClick */
  const item = (action, glyph, onClick) => (
    <Action action={action} glyph={glyph} withText onClick={onClick} />
  );
  return (
    <Dialog title={t("action.editor-menu")} look="bz-menu" onClose={onClose}>
      {item("copy-position", "copy", () => open("copy"))}
      {item("share", "share", () => open("share"))}
      {item("paste-position", "open", () => open("paste"))}
      {item("new-table", "discard", leave({ do: "new-table" }))}
      {view.hasGame && item("to-game", "back", leave({ do: "go", to: "game" }))}
      {item("new-game", "plus", leave({ do: "go", to: "setup" }))}
      {item("lessons", "hint", leave({ do: "go", to: "lessons" }))}
      <AnalysisSwitch onSwitched={onClose} />
      <MirrorSwitch />
      <KeptTables shownId={view.draft.id} onOpen={onClose} />
    </Dialog>
  );
}

/** The sheet that shows the position's text to copy. It works without a kernel. @param {Props} props */
export function CopyDialog({ view, onClose }) {
  const { t } = usePage();
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [outcome, setOutcome] = useState("");
  useEffect(() => {
    if (field.current)
      copyFrom(field.current).then((copied) => setOutcome(copied ? "copied" : "copy-by-hand"));
  }, []);
  return (
    <Dialog title={t("action.copy-position")} look="bz-editor-dialog" onClose={onClose}>
      <textarea
        ref={field}
        readOnly
        rows={6}
        data-field="position"
        aria-label={t("editor.position-text")}
        value={view.draft.text}
      />
      <p role="status">{outcome && t(`editor.${outcome}`)}</p>
      {view.problems.length > 0 && <p class="bz-small">{t("editor.copy-impossible")}</p>}
      <Action action="done" onClick={onClose}>
        {t("move.done")}
      </Action>
    </Dialog>
  );
}

/** @param {{onClose: () => void}} props */
export function PastePositionDialog({ onClose }) {
  const { t, send } = usePage();
  return (
    <PasteDialog
      title={t("action.paste-position")}
      about={t("editor.paste-about")}
      open={(text) => send({ do: "paste", text })}
      onClose={onClose}
    />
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
    <Dialog title={t("action.play-on")} look="bz-editor-dialog" onClose={onClose}>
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
