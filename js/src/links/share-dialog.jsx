// The sheet that gives a link to the game, its deal or the position.

import { useEffect, useState } from "preact/hooks";
import { read, write } from "../browser/storage.js";
import { usePage } from "../context.js";
import { Dialog } from "../parts/dialog.jsx";
import { Check, Chip } from "../parts/fields.jsx";
import { LinkPanel } from "./link-panel.jsx";
import { isLocal, siteAddress } from "./site.js";

/** @import { DoMakeLink, Reply } from "../client/protocol.js" */

const SITE_KEY = "bonsai-widget:site";

/** @param {{kinds: DoMakeLink["to"][], first?: DoMakeLink["to"], about?: string, onClose: () => void}} props */
export function ShareDialog({ kinds, first = kinds[0], about, onClose }) {
  const { host, t, say } = usePage();
  const [to, setTo] = useState(first);
  const [name, setName] = useState("");
  const [asksName, setAsksName] = useState(false);
  const [typedSite, setTypedSite] = useState(() => String(read(SITE_KEY) ?? ""));
  const { link, refusal, isFresh } = useLink(to, name);
  const knownSite = link?.site ?? host.site;
  const site = knownSite ?? siteAddress(typedSite);
  const asks = to === "deal" && asksName;
  const fragment =
    link && `${link.fragment}${asks ? `${link.fragment.includes("?") ? "&" : "?"}name=ask` : ""}`;
  return (
    <Dialog title={t("action.share")} look="bz-share" onClose={onClose}>
      {kinds.length > 1 && (
        <div class="bz-chips" data-arrows="">
          {kinds.map((kind) => (
            <Chip key={kind} name={`link-${kind}`} pressed={kind === to} onPick={() => setTo(kind)}>
              {t(`share.${kind}`)}
            </Chip>
          ))}
        </div>
      )}
      <p class="bz-share-about">{about ?? t(`share.about-${to}`)}</p>
      {to === "game" && link?.unnamed && <Field field="name" value={name} onInput={setName} />}
      {to === "deal" && (
        <Check name="ask-name" checked={asksName} onChange={setAsksName}>
          {t("share.ask-name")}
        </Check>
      )}
      {link && !knownSite && (
        <Field
          field="site"
          value={typedSite}
          onInput={(value) => {
            setTypedSite(value);
            write(SITE_KEY, value);
          }}
        />
      )}
      {refusal ? (
        <p class="bz-problem" role="alert">
          {say(refusal)}
        </p>
      ) : (
        <LinkPanel
          link={link && isFresh ? `${site ?? ""}#${fragment}` : ""}
          noCode={link && !site ? t("share.no-site") : undefined}
        >
          {site && isLocal(site) && <p class="bz-small">{t("share.local")}</p>}
          {site && !isLocal(site) && host.server && site === host.site && (
            <p class="bz-small">{t("company.own-site")}</p>
          )}
        </LinkPanel>
      )}
    </Dialog>
  );
}

/** The session's latest reply, and whether it answers the present choice and name. @param {DoMakeLink["to"]} to @param {string} name */
function useLink(to, name) {
  const { client, send } = usePage();
  const [made, setMade] = useState(
    /** @type {{asked: string, reply: Reply | null} | null} */ (null),
  );
  const asked = `${to} ${name}`;
  useEffect(() => {
    send({ do: "make-link", to, name }).then((reply) => {
      if (reply?.refusal) client.tell(null); // it is said in the sheet
      setMade({ asked, reply });
    });
  }, [asked]);
  return { link: made?.reply?.link, refusal: made?.reply?.refusal, isFresh: made?.asked === asked };
}

/** @param {{field: "name" | "site", value: string, onInput: (value: string) => void}} props */
function Field({ field, value, onInput }) {
  const label = usePage().t(`share.${field}`);
  return (
    <input
      type="text"
      inputMode={field === "site" ? "url" : "text"}
      data-field={`link-${field}`}
      aria-label={label}
      placeholder={label}
      maxLength={field === "site" ? 500 : 40}
      value={value}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
    />
  );
}
