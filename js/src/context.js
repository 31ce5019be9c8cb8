// What every part of one view can reach: the kit, its words, and the kernel.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** @import { Link } from "./link.js" */
/** @import { Sprites } from "./sprites.js" */
/** @import { Kit, Message, Reply, Said } from "./types.js" */

/**
 * @typedef {object} Board
 * @property {Kit} kit
 * @property {Link} link
 * @property {Sprites} sprites
 * @property {string} language
 * @property {(key: string, details?: Record<string, string | number>) => string} t A catalogue entry.
 * @property {(key: string) => Said} said An entry in every language.
 * @property {(said: Said) => string} say
 * @property {(message: Message) => Promise<Reply | null>} send
 */

export const BoardContext = createContext(/** @type {Board | null} */ (null));

export const useBoard = () => /** @type {Board} */ (useContext(BoardContext));

/** @param {Kit} kit @param {Link} link @param {Sprites} sprites @param {string} language @returns {Board} */
export function makeBoard(kit, link, sprites, language) {
  const words = kit.words[language];
  return {
    kit,
    link,
    sprites,
    language,
    t(key, details = {}) {
      const entry = (details.n === 1 && words[`${key}.one`]) || words[key];
      return entry.replace(/\{(\w+)\}/g, (_, name) => String(details[name]));
    },
    said: (key) =>
      Object.fromEntries(Object.entries(kit.words).map(([name, all]) => [name, all[key]])),
    say: (said) => said[language],
    send(message) {
      if (message.do !== "step" && link.notice && !link.notice.lasting) link.tell(null);
      return link.send({ ...message, language });
    },
  };
}

/** The first of the browser's languages that has a catalogue. @param {Kit} kit */
export function browserLanguage(kit) {
  const wanted = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  return wanted.find((language) => language in kit.words) ?? Object.keys(kit.words)[0];
}
