// Beside My games: the backup, and a warning where the browser can't be relied on.

import { useRef, useState } from "preact/hooks";
import { downloadZip } from "../browser/saving-files.js";
import { usePage } from "../context.js";
import { copyFrom } from "../links/copying.js";
import { Action } from "../parts/button.jsx";
import { Dialog } from "../parts/dialog.jsx";
import { BACKUP_TEXT, makeBackup } from "./backup.js";
import { mayDownload, storageRisk } from "./risks.js";

/** @import { Row } from "./rows.js" */

/** @param {{rows: Row[], off: boolean}} props */
export function DownloadAll({ rows, off }) {
  const page = usePage();
  const download = async () => {
    const zip = await makeBackup(page, rows);
    if (zip) downloadZip(zip);
  };
  return (
    <Action
      action="download-all"
      glyph="download"
      look="bz-quiet"
      off={off}
      withText
      onClick={download}
    />
  );
}

/** @param {{rows: Row[], hasFolder: boolean}} props */
export function StorageRisk({ rows, hasFolder }) {
  const page = usePage();
  const [text, setText] = useState("");
  const risk = storageRisk();
  if (!risk || hasFolder) return null;
  const copy = async () => {
    const zip = await makeBackup(page, rows);
    if (zip) setText(BACKUP_TEXT + zip);
  };
  return (
    <div class="bz-risk bz-small">
      {page.t(`risk.${risk}`)}
      {risk !== "blocked" && !mayDownload() && <Action action="copy-all" onClick={copy} />}
      {text && <CopyDialog text={text} onClose={() => setText("")} />}
    </div>
  );
}

/** The sheet that copies the backup. A browser copies only straight after a click, so the text is made first. @param {{text: string, onClose: () => void}} props */
function CopyDialog({ text, onClose }) {
  const { t } = usePage();
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  const copy = async () => field.current && setCopied(await copyFrom(field.current));
  return (
    <Dialog title={t("action.copy-all")} look="bz-editor-dialog" onClose={onClose}>
      <p>{t("backup.how-to-paste")}</p>
      <textarea ref={field} rows={3} readOnly value={text} aria-label={t("action.copy-all")} />
      <Action action="copy-link" look="bz-primary" onClick={copy}>
        {t(copied ? "share.copied" : "action.copy-link")}
      </Action>
    </Dialog>
  );
}
