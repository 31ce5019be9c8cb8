// My games' backup button, and its warning where the browser's storage can't be relied on.

import { useState } from "preact/hooks";
import { downloadZip } from "../browser/saving-files.js";
import { usePage } from "../context.js";
import { Action } from "../parts/button.jsx";
import { CopyField } from "../parts/copy-field.jsx";
import { Dialog } from "../parts/dialog.jsx";
import { BACKUP_TEXT, makeBackup } from "./backup.js";
import { mayDownload, storageRisk } from "./risks.js";

/** @import { Row } from "./rows.js" */

/** @param {{rows: Row[], off: boolean}} props */
export function DownloadAll({ rows, off }) {
  const page = usePage();
  const download = async () => {
    const zip = await makeBackup(page, rows);
    if (zip) downloadZip(page, zip);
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
  const { t } = page;
  const [text, setText] = useState("");
  const risk = storageRisk();
  if (!risk || hasFolder) return null;
  // A browser copies only straight after a click, so the text is made first, and copied in a sheet.
  const copy = async () => {
    const zip = await makeBackup(page, rows);
    if (zip) setText(BACKUP_TEXT + zip);
  };
  return (
    <div class="bz-risk">
      <p class="bz-small">{t(`risk.${risk}`)}</p>
      {risk !== "blocked" && !mayDownload() && <Action action="copy-all" onClick={copy} />}
      {text && (
        <Dialog title={t("action.copy-all")} look="bz-wide-sheet" onClose={() => setText("")}>
          <p>{t("backup.how-to-paste")}</p>
          <CopyField text={text} name="backup" label={t("action.copy-all")} rows={3} />
        </Dialog>
      )}
    </div>
  );
}
