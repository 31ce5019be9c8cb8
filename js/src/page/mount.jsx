// The plain page: the board alone, filling the window. Its host gives it a transport.

import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { App } from "../app.jsx";
import { preferredLanguage } from "../browser/language.js";
import { Client } from "../client/client.js";
import { usePage } from "../context.js";
import { Sprites } from "../parts/sprites.js";
import { followAddress } from "./address.js";
import { Charts } from "./charts.jsx";
import { fetchOk, fileAddress } from "./files.js";
import { StartFailure } from "./start-failure.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Assets } from "../client/protocol.js" */
/** @import { Host } from "../context.js" */
/** @import { Transport } from "../transports/transport.js" */

/**
 * @callback Connect
 * @param {Promise<Assets>} assets
 * @param {(share: number) => void} progress Moves the cover's bar, from 0 to 1.
 * @returns {Promise<Transport>} Once it has a view. If it fails, the cover offers to try again.
 */

/**
 * @param {Connect} connect
 * @param {Omit<Host, "showCharts" | "onView"> & {children?: ComponentChildren}} [extras] What this host adds.
 *   The children are drawn inside the board, on every screen.
 * @returns {Promise<Client | null>} Null if the page could not start.
 */
export async function mount(connect, extras = {}) {
  const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
  if (cover.dataset.state !== "loading") return null;
  const bar = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));
  try {
    const fetched = fetchOk(fileAddress("assets.json")).then((response) => response.json());
    const [assets, transport, sprites] = await Promise.all([
      fetched,
      connect(fetched, (share) => {
        bar.value = share;
      }),
      fetched.then(({ art }) => new Sprites(art)),
    ]);
    if (cover.dataset.state !== "loading") return null;
    const client = new Client(transport, preferredLanguage(Object.keys(assets.words)));
    // The query may hold a key to this page, so links leave it out.
    const site = location.origin + location.pathname;
    const own = { site, onView: await followAddress(client, assets), ...extras };
    const main = /** @type {HTMLElement} */ (document.querySelector("main"));
    render(<PlainPage assets={assets} client={client} sprites={sprites} extras={own} />, main);
    cover.remove();
    return client;
  } catch (error) {
    cover.dataset.state = error instanceof StartFailure ? error.state : "failed";
    const detail = /** @type {HTMLElement} */ (document.getElementById("cover-detail"));
    detail.textContent = error instanceof Error ? error.message.slice(-300) : "";
    return null;
  }
}

/** @param {{assets: Assets, client: Client, sprites: Sprites, extras: NonNullable<Parameters<typeof mount>[1]>}} props */
function PlainPage({ extras: { children, ...extras }, ...board }) {
  const [chartsOf, showCharts] = useState(/** @type {number | null} */ (null));
  const [host] = useState({ ...extras, showCharts });
  return (
    <App {...board} host={host}>
      <DocumentLanguage />
      {chartsOf !== null && <Charts seat={chartsOf} onClose={() => showCharts(null)} />}
      {children}
    </App>
  );
}

/** The browser's tab, and its offer to translate, follow the board's language. */
function DocumentLanguage() {
  const { t, language } = usePage();
  useLayoutEffect(() => {
    document.documentElement.lang = t("board.tag");
    document.title = t("board.name");
  }, [language]);
  return null;
}
