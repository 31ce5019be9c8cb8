// A sheet to paste a text in. A refusal is said beside the text, which stays.

import { useEffect, useRef, useState } from "preact/hooks";
import { succeeded } from "../client/client.js";
import { usePage } from "../context.js";
import { Action } from "./button.jsx";
import { Dialog } from "./dialog.jsx";

/** @import { Reply, Said } from "../client/protocol.js" */

/** @param {{title: string, about: string, open: (text: string) => Promise<Reply | null>, onClose: () => void, children?: import("preact").ComponentChildren}} props `children` go above the text. */
export function PasteDialog({ title, about, open, onClose, children }) {
  const { assets, client, say } = usePage();
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [why, setWhy] = useState(/** @type {Said | null} */ (null));
  useEffect(() => field.current?.focus(), []);
  const paste = async () => {
    const text = field.current?.value ?? "";
    if (text.length > assets.largest.bytes) return setWhy(assets.largest.why);
    const reply = await open(text);
    if (reply?.refusal) {
      client.tell(null);
      setWhy(reply.refusal);
    } else if (succeeded(reply)) {
      onClose();
    }
  };
  return (
    <Dialog title={title} look="bz-wide-sheet" onClose={onClose}>
      {children}
      <textarea
        ref={field}
        rows={6}
        spellcheck={false}
        data-field="pasted"
        aria-label={about}
        placeholder={about}
      />
      <p class="bz-problem" role="alert">
        {why && say(why)}
      </p>
      <Action action="open-pasted" look="bz-primary" onClick={paste} />
    </Dialog>
  );
}
