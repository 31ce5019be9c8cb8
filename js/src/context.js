// What every component can reach: the assets, their words, and the client.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { dateText } from "./browser/dates.js";

/** @import { Client } from "./client/client.js" */
/** @import { Assets, Said, View } from "./client/protocol.js" */
/** @import { Sprites } from "./parts/sprites.js" */

/** @typedef {{[Name in View["screen"]]?: import("preact").FunctionComponent<{view: View & {screen: Name}}>}} Screens */

/**
 * @typedef {object} Host What a host adds to the board, or leaves out.
 * @property {(seat: number) => void} [showCharts]
 * @property {(view: import("./client/protocol.js").View) => void} [onView] Told of each view that is drawn.
 * @property {Screens} [screens] The screens that only this host has.
 * @property {{isGuest: boolean, site: string}} [server] Set on a server, which can seat friends. Invitations lead to its `site`.
 * @property {string} [site] The address that links go on, unless the session names one.
 * @property {string} [plotly] The address of plotly.js, relative to the bundle. Left out, it lies beside the bundle.
 * @property {import("preact").ComponentChildren} [way] One more link for the foot of the set-up screen.
 * @property {Map<string, string>} [marks] A notebook's own texts, by move and by cell.
 * @property {string[] | null} [parts] The parts of the table that a notebook wants drawn, if not all.
 * @property {(cell: import("./client/protocol.js").Cell) => void} [onCell] Told of a click on a cell, before it does anything.
 * @property {string[]} [actions] The only controls to draw, on a page with no session.
 */

/**
 * @typedef {object} Page
 * @property {Host} host
 * @property {Assets} assets
 * @property {Client} client
 * @property {Sprites} sprites
 * @property {string} language
 * @property {boolean} mirrored Whether the pots are drawn with left and right swapped.
 * @property {(key: string, details?: Record<string, string | number>) => string} t A catalogue entry.
 * @property {(key: string, details?: Record<string, string | number>) => Said} said An entry in every language.
 * @property {(said: Said) => string} say
 * @property {(label: string, text: string | number) => string} labelled As "label: text", with the language's own colon.
 * @property {(time: number) => string} date
 * @property {Client["send"]} send
 */

/** The one goal that asks for a particular side of the pot. */
export const SIDED_GOAL = "blue-small";

export const PageContext = createContext(/** @type {Page | null} */ (null));

export const usePage = () => /** @type {Page} */ (useContext(PageContext));

/** @param {Assets} assets @param {string} language @param {string} key @param {Record<string, string | number>} details */
function fill(assets, language, key, details = {}) {
  const words = assets.words[language];
  const entry = (details.n === 1 && words[`${key}.one`]) || words[key];
  return entry.replace(/\{(\w+)\}/g, (_, name) => String(details[name]));
}

/** An entry in every language. @param {Assets} assets @param {string} key @param {Record<string, string | number>} [details] @returns {Said} */
export const entryIn = (assets, key, details) =>
  Object.fromEntries(
    Object.keys(assets.words).map((one) => [one, fill(assets, one, key, details)]),
  );

/** @param {Assets} assets @param {Client} client @param {Sprites} sprites @param {boolean} mirrored @param {Host} host @returns {Page} */
export function makePage(assets, client, sprites, mirrored, host) {
  const { language } = client;
  // One demand names a side of the pot, and the coach and the refusals quote it.
  const sided = assets.goals[SIDED_GOAL].demand[language];
  return {
    host,
    assets,
    client,
    sprites,
    language,
    mirrored,
    t: (key, details) => fill(assets, language, key, details),
    said: (key, details) => entryIn(assets, key, details),
    say: (said) =>
      mirrored
        ? said[language].replace(sided, fill(assets, language, "goal.mirrored-demand"))
        : said[language],
    labelled: (label, text) => fill(assets, language, "board.labelled", { label, text }),
    date: (time) => dateText(time, fill(assets, language, "board.tag")),
    send: (action, cell) => client.click(action, cell),
  };
}
