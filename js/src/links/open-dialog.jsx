// The sheet that takes a pasted link.

import { usePage } from "../context.js";
import { PasteDialog } from "../parts/paste-dialog.jsx";
import { openLink } from "./opening.js";

/** @param {{onClose: () => void}} props */
export function OpenLinkDialog({ onClose }) {
  const { client, t } = usePage();
  return (
    <PasteDialog
      title={t("action.open-link")}
      about={t("share.paste")}
      open={async (text) => (text.trim() ? openLink(client, text) : null)}
      onClose={onClose}
    />
  );
}
