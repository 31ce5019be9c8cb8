// The sheet that opens a file, a pasted link or a pasted backup.

import { useRef } from "preact/hooks";
import { openBytes, openFile } from "../browser/opening-files.js";
import { usePage } from "../context.js";
import { BACKUP_TEXT } from "../keeping/backup.js";
import { Action } from "../parts/button.jsx";
import { PasteDialog } from "../parts/paste-dialog.jsx";
import { openLink } from "./opening.js";

/** @param {{onClose: () => void}} props */
export function OpenDialog({ onClose }) {
  const page = usePage();
  const { client, t } = page;
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {string} text */
  const open = async (text) => {
    const backup = text.split(BACKUP_TEXT)[1];
    if (backup !== undefined) return openBytes(page, backup.replace(/[^A-Za-z0-9+/=]/g, ""));
    return text.trim() ? openLink(client, text) : null;
  };
  return (
    <PasteDialog
      title={t("action.open-link")}
      about={t("share.paste")}
      open={open}
      onClose={onClose}
    >
      <Action action="open" glyph="open" withText onClick={() => chooser.current?.click()} />
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget: { files } }) => {
          if (files?.[0]) openFile(page, files[0]);
          onClose();
        }}
      />
    </PasteDialog>
  );
}
