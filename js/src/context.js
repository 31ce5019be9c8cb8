// What every component can reach: the assets, their words, and the client.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** @import { Client } from "./client/client.js" */
/** @import { Assets, Said } from "./client/protocol.js" */
/** @import { Sprites } from "./sprites.js" */

/**
 * @typedef {object} Page
 * @property {Assets} assets
 * @property {Client} client
 * @property {Sprites} sprites
 * @property {string} language
 * @property {(key: string, details?: Record<string, string | number>) => string} t A catalogue entry.
 * @property {(key: string, details?: Record<string, string | number>) => Said} said An entry in every language.
 * @property {(said: Said) => string} say
 * @property {Client["send"]} send
 */

export const PageContext = createContext(/** @type {Page | null} */ (null));

export const usePage = () => /** @type {Page} */ (useContext(PageContext));

/** @param {Assets} assets @param {Client} client @param {Sprites} sprites @returns {Page} */
export function makePage(assets, client, sprites) {
  const { language } = client;
  /** @param {string} wanted @param {string} key @param {Record<string, string | number>} details */
  const fill = (wanted, key, details = {}) => {
    const words = assets.words[wanted];
    const entry = (details.n === 1 && words[`${key}.one`]) || words[key];
    return entry.replace(/\{(\w+)\}/g, (_, name) => String(details[name]));
  };
  return {
    assets,
    client,
    sprites,
    language,
    t: (key, details) => fill(language, key, details),
    said: (key, details) =>
      Object.fromEntries(Object.keys(assets.words).map((one) => [one, fill(one, key, details)])),
    say: (said) => said[language],
    send: (action, cell) => client.send(action, cell),
  };
}

/** The first of the browser's languages that has a catalogue. @param {Assets} assets */
export function browserLanguage({ words }) {
  const wanted = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  return wanted.find((language) => language in words) ?? Object.keys(words)[0];
}
