// The sheet that gives a link to the game, its deal or the position.

import { useEffect, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { Dialog } from "../parts/dialog.jsx";
import { read, write } from "../storage.js";
import { LinkPanel } from "./link-panel.jsx";
import { isLocal, siteAddress } from "./site.js";

/** @import { MakeLink, Reply } from "../client/protocol.js" */

const SITE_KEY = "bonsai-widget:site";

/** @param {{kinds: MakeLink["to"][], first?: MakeLink["to"], onClose: () => void}} props */
export function ShareDialog({ kinds, first = kinds[0], onClose }) {
  const { client, host, t, say, send } = usePage();
  const [to, setTo] = useState(first);
  const [made, setMade] = useState(/** @type {{to: string, reply: Reply | null} | null} */ (null));
  useEffect(() => {
    send({ do: "make-link", to }).then((reply) => {
      if (reply?.refusal) client.tell(null); // it is said here
      setMade({ to, reply });
    });
  }, [to]);
  const { link, refusal } = (made?.to === to && made.reply) || {};
  const known = made?.reply?.link?.site ?? host.site;
  const [typed, setTyped] = useState(() => String(read(SITE_KEY) ?? ""));
  const site = known ?? siteAddress(typed);
  return (
    <Dialog title={t("action.share")} look="bz-share" onClose={onClose}>
      {kinds.length > 1 && (
        <div class="bz-chips" data-arrows="">
          {kinds.map((kind) => (
            <button
              key={kind}
              type="button"
              class="bz-chip"
              data-option={`link-${kind}`}
              aria-pressed={kind === to}
              onClick={() => setTo(kind)}
            >
              {t(`share.${kind}`)}
            </button>
          ))}
        </div>
      )}
      <p class="bz-share-about">{t(`share.about-${to}`)}</p>
      {made?.reply?.link && !known && (
        <label class="bz-link-site">
          <span class="bz-small">{t("share.site")}</span>
          <input
            type="text"
            inputMode="url"
            data-field="site"
            placeholder="https://…"
            maxLength={500}
            value={typed}
            onInput={({ currentTarget: { value } }) => {
              setTyped(value);
              write(SITE_KEY, value);
            }}
          />
        </label>
      )}
      {refusal ? (
        <p class="bz-link-problem" role="alert">
          {say(refusal)}
        </p>
      ) : (
        <LinkPanel
          link={link ? `${site ?? ""}#${link.ending}` : ""}
          noCode={site || !made ? undefined : t("share.no-site")}
        >
          {site && isLocal(site) && <p class="bz-small">{t("share.local")}</p>}
        </LinkPanel>
      )}
    </Dialog>
  );
}
