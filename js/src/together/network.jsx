// The owner's choice of the network that invitations lead to, on a computer that is on several.

import { useEffect, useState } from "preact/hooks";
import { read, write } from "../browser/storage.js";
import { usePage } from "../context.js";

const KEY = "bonsai-widget:network";
const changes = new EventTarget();
/** Holds also where the browser keeps nothing. @type {unknown} */
let chosen;

/** The server names them only to its own computer (hosts/server/page_files.py). */
const listed = () =>
  [...document.querySelectorAll('meta[name="bonsai-network"]')].map((meta) => ({
    site: meta.getAttribute("content") ?? "",
    adapter: meta.getAttribute("data-adapter") ?? "",
  }));

/** The address that invitations go on, and the networks to choose from. */
export function useNetwork() {
  const usual = usePage().host.server?.site ?? "";
  const [, redraw] = useState({});
  useEffect(() => {
    const onChange = () => redraw({});
    changes.addEventListener("change", onChange);
    return () => changes.removeEventListener("change", onChange);
  }, []);
  // A page behind a proxy invites to its own address.
  const networks = listed()[0]?.site === usual ? listed() : [];
  chosen ??= read(KEY);
  return { networks, site: networks.find(({ site }) => site === chosen)?.site ?? usual };
}

/** @param {ReturnType<typeof useNetwork>} props */
export function NetworkChoice({ networks, site }) {
  const { t } = usePage();
  if (networks.length < 2) return null;
  /** @param {string} picked */
  const choose = (picked) => {
    chosen = picked;
    write(KEY, picked);
    changes.dispatchEvent(new Event("change"));
  };
  return (
    <label class="bz-network bz-small">
      {t("page.network")}
      <select
        data-field="network"
        value={site}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {networks.map((one) => (
          <option key={one.site} value={one.site}>
            {`${new URL(one.site).hostname} · ${one.adapter}`}
          </option>
        ))}
      </select>
    </label>
  );
}
