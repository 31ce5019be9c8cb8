// The page's side of a session: it sends actions, awaits their replies, and holds the view to draw.

import { predict } from "./prediction.js";
import { shared } from "./sharing.js";

/** @import { Transport, Update } from "../transports/transport.js" */
/** @import { Previews } from "./prediction.js" */
/** @import { Action, Cell, Reply, Said, View } from "./protocol.js" */

/** @typedef {{text: Said, cell?: Cell, lasting?: boolean, good?: boolean}} Notice */
/** @typedef {{id: string, action: Action, cell?: Cell, reply?: Reply, settle: (reply: Reply | null) => void}} Sent */

// The page sends these by itself.
const UNASKED = [
  "advance",
  "analyse",
  "preview",
  "sync",
  "list-games",
  "keep-progress",
  "score-games",
  "review-game",
];
// In milliseconds: how long a reply may take before a sync is sent. At twice this the player is told.
const PATIENCE = 3000;
const MOST_RETRIES = 12;
// A session on the same machine replies within this, and drawing a guess would only hold it up.
const GUESS_DELAY = 30;

/** Whether the session has done what was asked. @param {Reply | null} reply */
export const succeeded = (reply) => Boolean(reply && !reply.refusal && !reply.error);

export class Client {
  /** What to draw. A part that hasn't changed is still the same object. @type {View} */
  view;
  /** @type {Notice | null} */
  notice = null;
  /** @type {"live" | "busy" | "silent" | "gone"} */
  health = "live";
  /** Whether the latest change came from an `advance`, such as a bot's move, and not from the player. */
  advancing = false;
  onChange = () => {};

  #transport;
  #browserLanguage;
  /** @type {string | null} */
  #language = null;
  /** Replies reach every page that shows the board, so each has ids of its own. */
  #name = Math.random().toString(36).slice(2, 10);
  #count = 0;
  /** Oldest first. @type {Sent[]} */
  #pending = [];
  /** The session's latest view. @type {View} */
  #confirmed;
  /** @type {(Previews & {kind: string | null}) | null} */
  #previews = null;
  /** Previews that were wanted while a reply was awaited. @type {{kind: string | null} | null} */
  #deferred = null;
  #waitingSince = 0;
  #unsubscribe;
  #timer;

  /** @param {Transport} transport @param {string} browserLanguage */
  constructor(transport, browserLanguage) {
    this.#transport = transport;
    this.#browserLanguage = browserLanguage;
    this.view = this.#confirmed = /** @type {never} */ (undefined); // until the next line
    this.#unsubscribe = transport.subscribe((update) => this.#hear(update));
    this.#timer = setInterval(() => this.#checkHealth(), 1000);
    this.#sync();
  }

  close() {
    clearInterval(this.#timer);
    this.#unsubscribe();
  }

  /** The name of the line to the session, for the catalogue. */
  get line() {
    return this.#transport.name;
  }

  get language() {
    return this.#language ?? this.#browserLanguage;
  }

  set language(language) {
    this.#transport.setLanguage(language);
  }

  /** What the player has asked for, and has no reply yet. */
  get awaited() {
    return this.#owed.filter((action) => !UNASKED.includes(action.do));
  }

  /** The actions whose late reply means trouble. A late preview doesn't, since play goes on without it. */
  get #owed() {
    return this.#pending.map(({ action }) => action).filter((action) => action.do !== "preview");
  }

  /**
   * @param {Action} action
   * @param {Cell} [cell] Where a refusal should be shown.
   * @returns {Promise<Reply | null>} Null if the reply was lost.
   */
  send(action, cell) {
    const byPlayer = !UNASKED.includes(action.do);
    if (byPlayer || action.do === "advance") this.advancing = !byPlayer;
    if (byPlayer && this.notice && !this.notice.lasting) this.tell(null);
    if (!this.#owed.length) this.#waitingSince = Date.now();
    const id = `${this.#name}:${++this.#count}`;
    /** @type {Promise<Reply | null>} */
    const replied = new Promise((settle) => this.#pending.push({ id, action, cell, settle }));
    try {
      this.#transport.send({ id, language: this.language, action });
    } catch {
      this.#lose();
    }
    if (action.do === "play") {
      if (this.#previews?.byMove[action.move]) this.#draw();
      else setTimeout(() => this.awaited.includes(action) && this.#draw(), GUESS_DELAY);
    }
    return replied;
  }

  /** Ask what each move would show. @param {string | null} kind The tile that is picked. */
  async preview(kind) {
    const { revision, screen } = this.#confirmed;
    const known = this.#previews?.revision === revision && this.#previews.kind === kind;
    this.#deferred = this.awaited.length ? { kind } : null;
    if (screen !== "game" || known || this.#deferred) return;
    const previews = { revision, kind, byMove: {} };
    this.#previews = previews;
    previews.byMove = (await this.send({ do: "preview", revision, kind }))?.previews ?? {};
    if (this.awaited.length) this.#draw();
  }

  /** @param {Notice | null} notice */
  tell(notice) {
    this.notice = notice;
    this.onChange();
  }

  #sync() {
    if (this.#pending.at(-1)?.action.do !== "sync") this.send({ do: "sync" });
  }

  /** @param {Update} update */
  #hear({ view, reply, language, stale }) {
    if (language !== undefined) this.#language = language;
    if (view) this.#confirmed = view;
    const sent = reply && this.#pending.find(({ id }) => id === reply.to);
    if (sent) sent.reply = reply;
    const { view: drawn, health, notice } = this;
    const settled = this.#settle();
    if (view || settled) this.#predict();
    // Most replies follow their view, and change nothing more.
    if (view || this.view !== drawn || this.health !== health || this.notice !== notice)
      this.onChange();
    if (stale) this.#sync();
    if (settled && this.#deferred) this.preview(this.#deferred.kind);
  }

  /**
   * A reply counts once its view has come too. Earlier messages have then been handled as well,
   * even if their replies were lost.
   * @returns {boolean} Whether any counted.
   */
  #settle() {
    const last = this.#pending.findLastIndex(
      ({ reply }) => reply && reply.revision <= this.#confirmed.revision,
    );
    if (last < 0) return false;
    this.health = "live";
    this.#waitingSince = Date.now();
    for (const { reply, cell, settle } of this.#pending.splice(0, last + 1)) {
      if (reply?.error) this.notice = { text: reply.error, lasting: true };
      else if (reply?.refusal) this.notice = { text: reply.refusal, cell };
      settle(reply ?? null);
    }
    return true;
  }

  #predict() {
    this.view = shared(this.view, predict(this.#confirmed, this.awaited, this.#previews));
  }

  #draw() {
    this.#predict();
    this.onChange();
  }

  #lose() {
    this.health = "gone";
    for (const { settle } of this.#pending.splice(0)) settle(null);
    this.#draw();
  }

  // There is no heartbeat: it would keep an idle kernel alive on a shared service.
  #checkHealth() {
    const status = this.#transport.status();
    const waited = this.#owed.length ? Date.now() - this.#waitingSince : 0;
    if (status === "gone") {
      if (this.health !== "gone") this.#lose();
      return;
    }
    // A reply can be lost while the line reconnects, and a later one then stands for it.
    if (status === "connecting" || waited > PATIENCE) this.#sync();
    // The sync can be lost too, so it is repeated. Not to a busy session, which has it queued.
    if (this.health === "silent" && status === "open" && this.#owed.length < MOST_RETRIES)
      this.send({ do: "sync" });
    const worry = status === "busy" ? "busy" : "silent";
    if (waited > 2 * PATIENCE && this.health !== worry) {
      this.health = worry;
      this.onChange();
    }
  }
}
