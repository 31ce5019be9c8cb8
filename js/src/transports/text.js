// The plain page's transport: any line that carries JSON as text, in order (hosts/updates.py).

import { LANGUAGE_KEY } from "../browser/language.js";
import { read, write } from "../browser/storage.js";
import { LARGE_FIELDS } from "./transport.js";

/** @import { Assets, Message, View } from "../client/protocol.js" */
/** @import { Transport, Update } from "./transport.js" */

/**
 * @typedef {object} Line
 * @property {Transport["name"]} name
 * @property {(text: string) => void} send Throws if the line is closed.
 * @property {Transport["status"]} status
 */

/** @implements {Transport} */
export class TextTransport {
  /** Settles once there is a view, which `subscribe` needs. @type {Promise<void>} */
  ready;

  #line;
  #opened = () => {};
  /** @type {Record<string, unknown>} */
  #large = {};
  /** @type {unknown[]} */
  #rows = [];
  /** @type {View | undefined} */
  #view;
  /** @type {string | null} */
  #language;
  /** @type {Set<(update: Update) => void>} */
  #listeners = new Set();

  /** @param {Assets} assets @param {Line} line */
  constructor(assets, line) {
    this.assets = assets;
    this.name = line.name;
    this.#line = line;
    this.#language = Object.keys(assets.words).find((one) => one === read(LANGUAGE_KEY)) ?? null;
    this.ready = new Promise((opened) => {
      this.#opened = opened;
    });
  }

  /** The latest view that has come. */
  get view() {
    return this.#view;
  }

  /** Take in what the host has sent. @param {string} text */
  hear(text) {
    const parts = JSON.parse(text);
    for (const field of LARGE_FIELDS) if (field in parts) this.#large[field] = parts[field];
    // Of a class's list, only the rows that have changed are sent.
    const { count, changed } = parts.rows ?? {};
    if (changed)
      this.#rows = Array.from({ length: count }, (_, at) => changed[at] ?? this.#rows[at]);
    const learners = changed && { learners: this.#rows };
    const view = parts.view && { ...this.#large, ...learners, ...parts.view };
    if (view) {
      this.#view = view;
      this.#opened();
    }
    this.#tell({ view, reply: parts.reply });
  }

  /** @param {Message} message */
  send(message) {
    this.#line.send(JSON.stringify(message));
  }

  /** @param {(update: Update) => void} listen */
  subscribe(listen) {
    this.#listeners.add(listen);
    listen({ view: this.#view, language: this.#language });
    return () => void this.#listeners.delete(listen);
  }

  status() {
    return this.#line.status();
  }

  /** @param {string} language */
  setLanguage(language) {
    this.#language = language;
    write(LANGUAGE_KEY, language);
    this.#tell({ view: this.#view, language });
  }

  /** @param {Update} update */
  #tell(update) {
    for (const listen of this.#listeners) listen(update);
  }
}
