// Opening a link, also one that is pasted anywhere on the board.

import { useEffect } from "preact/hooks";
import { focused } from "../browser/focus.js";
import { succeeded } from "../client/client.js";
import { resumeDay, withToday } from "../daily/opening.js";

/** @import { RefObject } from "preact" */
/** @import { Client } from "../client/client.js" */

/** The longest text to send. It is over the session's stated limit, and under every transport's. */
const MOST_SENT = 200_000;

/** Opens a link. A refusal stays on show, since it may be all that a visitor sees. @param {Client} client @param {string} text */
export async function openLink(client, text) {
  client.tell(null);
  const link = withToday(text.slice(0, MOST_SENT));
  const day = /#daily\/([\d-]+)\s*$/.exec(link)?.[1];
  const begun = day && resumeDay(client.view, day, false);
  const resumed = begun && (await client.send(begun));
  if (resumed && succeeded(resumed)) return resumed;
  const reply = await client.send({ do: "open-link", text: link });
  if (reply?.language) client.language = reply.language;
  if (reply?.refusal) client.tell({ text: reply.refusal, lasting: true });
  return reply;
}

/** @param {RefObject<HTMLElement | null>} root @param {Client} client */
export function usePastedLinks(root, client) {
  useEffect(() => {
    // The event goes to wherever text was last selected, which may be outside the board.
    /** @param {ClipboardEvent} event */
    const onPaste = (event) => {
      const board = root.current;
      const at = board && focused(board);
      const isOurs = at && (board.contains(at) || at.matches("body.bz-page"));
      const text = event.clipboardData?.getData("text") ?? "";
      if (!isOurs || at.matches("input, textarea") || !/(#|%23)[a-z]/i.test(text)) return;
      event.preventDefault();
      event.stopPropagation();
      openLink(client, text);
    };
    document.addEventListener("paste", onPaste, true);
    return () => document.removeEventListener("paste", onPaste, true);
  }, [root, client]);
}
