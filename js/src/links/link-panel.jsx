// A link to pass on: its QR code, its text, and a button that copies it.

import { useEffect, useRef, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { Action } from "../parts/button.jsx";
import { copyFrom } from "./copying.js";

/** @import { QrCode } from "../client/protocol.js" */

// A link changes with each letter of a name that is typed, and each code takes the session a while.
const TYPING_PAUSE = 150;

/**
 * The code is as wide as the CSS variable `--qr` says.
 * @param {{link: string, noCode?: string, children?: import("preact").ComponentChildren}} props With `noCode`, that text stands in its place.
 */
export function LinkPanel({ link, noCode, children }) {
  const { t } = usePage();
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [tried, setTried] = useState({ link: "", copied: false });
  const copy = async () => {
    if (field.current) setTried({ link, copied: await copyFrom(field.current) });
  };
  const outcome = link && tried.link === link && (tried.copied ? "copied" : "copy-by-hand");
  return (
    <div class="bz-link">
      {noCode ? <p class="bz-small">{noCode}</p> : <Qr text={link} />}
      <div class="bz-link-line">
        <input
          ref={field}
          type="text"
          readOnly
          data-field="link"
          aria-label={t("share.link")}
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Action
          action="copy-link"
          glyph={outcome === "copied" ? "check" : "copy"}
          look="bz-primary"
          off={!link}
          onClick={copy}
        >
          {t(outcome === "copied" ? "share.copied" : "action.copy-link")}
        </Action>
      </div>
      {children}
      <p class={outcome === "copy-by-hand" ? "bz-small" : "bz-spoken"} role="status">
        {outcome && t(`editor.${outcome}`)}
      </p>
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
