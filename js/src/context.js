// What every component can reach: the assets, their words, and the client.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** @import { Client } from "./client/client.js" */
/** @import { Assets, Said } from "./client/protocol.js" */
/** @import { Sprites } from "./sprites.js" */

/**
 * @typedef {object} Host What the plain page adds to the board. A notebook adds nothing.
 * @property {(seat: number) => void} [showCharts]
 * @property {import("preact").ComponentChildren} [welcome] Goes below the set-up screen's welcome.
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
 * @property {Client["send"]} send
 */

/** The one goal that asks for a particular side of the pot. */
export const SIDED_GOAL = "blue-small";

export const PageContext = createContext(/** @type {Page | null} */ (null));

export const usePage = () => /** @type {Page} */ (useContext(PageContext));

/** @param {Assets} assets @param {Client} client @param {Sprites} sprites @param {boolean} mirrored @param {Host} host @returns {Page} */
export function makePage(assets, client, sprites, mirrored, host) {
  const { language } = client;
  /** @param {string} wanted @param {string} key @param {Record<string, string | number>} details */
  const fill = (wanted, key, details = {}) => {
    const words = assets.words[wanted];
    const entry = (details.n === 1 && words[`${key}.one`]) || words[key];
    return entry.replace(/\{(\w+)\}/g, (_, name) => String(details[name]));
  };
  // One demand names a side of the pot, and the coach and the refusals quote it.
  const sided = assets.goals[SIDED_GOAL].demand[language];
  return {
    host,
    assets,
    client,
    sprites,
    language,
    mirrored,
    t: (key, details) => fill(language, key, details),
    said: (key, details) =>
      Object.fromEntries(Object.keys(assets.words).map((one) => [one, fill(one, key, details)])),
    say: (said) =>
      mirrored
        ? said[language].replace(sided, fill(language, "goal.mirrored-demand"))
        : said[language],
    send: (action, cell) => client.send(action, cell),
  };
}
