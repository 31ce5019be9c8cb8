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
import { Cover } from "./cover-control.js";
import { fetchOk, fileAddress } from "./files.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Assets } from "../client/protocol.js" */
/** @import { Host } from "../context.js" */
/** @import { Transport } from "../transports/transport.js" */

/**
 * @callback Connect
 * @param {Promise<Assets>} assets
 * @param {Cover} cover
 * @returns {Promise<Transport>} The transport, once it has a view. If it fails, the cover offers to try again.
 */

/**
 * @param {Connect} connect
 * @param {Omit<Host, "showCharts" | "onView"> & {children?: ComponentChildren}} [extras] What this host adds.
 *   The children are drawn inside the board, on every screen.
 * @returns {Promise<Client | null>} Null if the page could not start.
 */
export async function mount(connect, extras = {}) {
  const cover = new Cover();
  if (cover.hasFailed) return null;
  try {
    const fetched = fetchOk(fileAddress("assets.json")).then((response) => response.json());
    const [assets, transport, sprites] = await Promise.all([
      fetched,
      connect(fetched, cover),
      fetched.then(({ art }) => new Sprites(art)),
    ]);
    if (cover.hasFailed) return null;
    const client = new Client(transport, preferredLanguage(Object.keys(assets.words)));
    // The query may hold a key to this page, so links leave it out.
    const site = location.origin + location.pathname;
    const own = { site, onView: await followAddress(client, assets), ...extras };
    const main = /** @type {HTMLElement} */ (document.querySelector("main"));
    render(<PlainPage {...{ assets, client, sprites, cover }} extras={own} />, main);
    cover.lift();
    return client;
  } catch (error) {
    cover.fail("failed", error instanceof Error ? error.message : "");
    return null;
  }
}

/** @param {{assets: Assets, client: Client, sprites: Sprites, cover: Cover, extras: NonNullable<Parameters<typeof mount>[1]>}} props */
function PlainPage({ extras: { children, ...extras }, cover, ...board }) {
  const [chartsOf, showCharts] = useState(/** @type {number | null} */ (null));
  const [host] = useState({ ...extras, showCharts });
  return (
    <App {...board} host={host}>
      <DocumentLanguage cover={cover} />
      {chartsOf !== null && <Charts seat={chartsOf} onClose={() => showCharts(null)} />}
      {children}
    </App>
  );
}

/** The browser's tab, its offer to translate and the cover follow the board's language. @param {{cover: Cover}} props */
function DocumentLanguage({ cover }) {
  const { t, language } = usePage();
  useLayoutEffect(() => {
    document.documentElement.lang = t("board.tag");
    document.title = t("board.name");
    cover.speak(language);
  }, [language]);
  return null;
}
