// A link that lets someone in, with its QR code.

import { usePage } from "../context.js";
import { LinkPanel } from "../links/link-panel.jsx";
import { isLocal } from "../links/site.js";
import { flag } from "../parts/button.jsx";
import { NetworkChoice, useNetwork } from "./network.jsx";

/** @param {{fragment: string, about: string, invites?: boolean, language?: string | null}} props */
export function Invitation({ fragment, about, invites, language }) {
  const { t } = usePage();
  const { site, networks } = useNetwork();
  const link = `${site}${language ? `?language=${language}` : ""}#${fragment}`;
  return (
    <div class="bz-invitation" data-invite={invites ? link : undefined}>
      <LinkPanel link={link}>
        <p class="bz-small" data-local={flag(isLocal(site))}>
          {isLocal(site) ? t("company.local") : about}
        </p>
        <NetworkChoice site={site} networks={networks} />
      </LinkPanel>
    </div>
  );
}
