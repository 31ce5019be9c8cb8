// A link to pass on: its QR code, its text, and a button that copies it.

import { useEffect, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { CopyField } from "../parts/copy-field.jsx";

/** @import { QrCode } from "../client/protocol.js" */

// A link changes with each letter of a name that is typed, and each code takes the session a while.
const TYPING_PAUSE = 150;

/**
 * The code is as wide as the CSS variable `--qr` says.
 * @param {{link: string, noCode?: string, children?: import("preact").ComponentChildren}} props With `noCode`, that text stands in its place.
 */
export function LinkPanel({ link, noCode, children }) {
  const { t } = usePage();
  return (
    <div class="bz-link">
      {noCode ? <p class="bz-small">{noCode}</p> : <Qr text={link} />}
      <CopyField text={link} name="link" label={t("share.link")} />
      {children}
    </div>
  );
}

/** A link's QR code. Its space is kept while the session makes it. @param {{text: string}} props */
function Qr({ text }) {
  const { send, t } = usePage();
  const [made, setMade] = useState(/** @type {{text: string, qr?: QrCode | null} | null} */ (null));
  useEffect(() => {
    let wanted = true;
    const ask = async () => {
      const qr = text ? (await send({ do: "make-qr", text }))?.qr : undefined;
      if (wanted) setMade({ text, qr });
    };
    const timer = setTimeout(ask, TYPING_PAUSE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text]);
  const qr = made?.text === text ? made.qr : undefined;
  if (qr === null) return <p class="bz-small">{t("share.no-qr")}</p>;
  if (!qr) return <div class="bz-qr" />;
  return (
    <svg class="bz-qr" viewBox={`0 0 ${qr.size} ${qr.size}`} role="img" aria-label={t("share.qr")}>
      <rect width={qr.size} height={qr.size} fill="#fff" />
      <path d={qr.path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
