// The page's side of a session: it sends actions, awaits their replies, and holds the view to draw.

import { predict } from "./prediction.js";
import { SENDERS } from "./senders.js";
import { shared } from "./sharing.js";
import { fateOf } from "./unplayed.js";

/** @import { Transport, Update } from "../transports/transport.js" */
/** @import { Previews } from "./prediction.js" */
/** @import { Action, Cell, Reply, Said, View } from "./protocol.js" */

/** @typedef {{text: Said, cell?: Cell, lasting?: boolean, good?: boolean}} Notice */
/** @typedef {{id: string, action: Action, cell?: Cell, reply?: Reply, promised?: boolean, settle: (reply: Reply | null) => void}} Sent */

// In milliseconds: how long a reply may take before a sync is sent. At twice this the player is told.
const PATIENCE = 3000;
const MOST_RETRIES = 12;
// A session on the same machine replies within this, and drawing a guess would only hold it up.
const GUESS_DELAY = 30;
const LONGEST_FAULT = 200;

/** Whether the session has done what was asked. @param {Reply | null} reply */
export const succeeded = (reply) => Boolean(reply && !reply.refusal && !reply.error);

/** @param {Action} action */
const isClick = (action) => !SENDERS[action.do];

export class Client {
  /** The view to draw. A part that hasn't changed is still the same object. @type {View} */
  view;
  /** @type {Notice | null} */
  notice = null;
  /** @type {"live" | "busy" | "silent" | "gone"} */
  health = "live";
  /** Whether the latest change came from an `advance`, such as a bot's move, and not from the player. */
  advancing = false;
  /** The latest error in the page's own code, until the player dismisses it. @type {string | null} */
  fault = null;
  onChange = () => {};

  #transport;
  #browserLanguage;
  /** @type {string | null} */
  #language = null;
  /** The start of this page's message ids. Replies reach every page that shows the board. */
  #name = Math.random().toString(36).slice(2, 10);
  #count = 0;
  /** The messages that await a reply, oldest first. @type {Sent[]} */
  #pending = [];
  /** The session's latest view. @type {View} */
  #confirmed;
  /** @type {(Previews & {kind: string | null}) | null} */
  #previews = null;
  /** Previews that were wanted while a reply was awaited. @type {{kind: string | null} | null} */
  #deferred = null;
  #waitingSince = 0;
  /** The session's view before the oldest click that is awaited. @type {View} */
  #beforeClicks;
  /** @type {import("./unplayed.js").Unanswered | null} */
  #unanswered = null;
  #unsubscribe;
  #timer;

  /** @param {Transport} transport @param {string} browserLanguage */
  constructor(transport, browserLanguage) {
    this.#transport = transport;
    this.#browserLanguage = browserLanguage;
    // A transport has a view only after `subscribe`.
    this.view = this.#confirmed = this.#beforeClicks = /** @type {never} */ (undefined);
    this.#unsubscribe = transport.subscribe((update) => {
      try {
        this.#hear(update);
      } catch (error) {
        this.fail(error);
      }
    });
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

  /** The player's actions that have no reply yet. */
  get awaited() {
    return this.#owed.filter((action) => SENDERS[action.do] !== "page");
  }

  /** The notice about clicks that got no reply. The player's next click clears it. */
  get lost() {
    const mayHearMore = this.line === "socket" && this.health !== "live";
    return this.#unanswered && fateOf(this.#unanswered, mayHearMore ? null : this.#confirmed);
  }

  /** The actions whose late reply is reported. Previews are left out, since play goes on without them. */
  get #owed() {
    return this.#pending.map(({ action }) => action).filter((action) => action.do !== "preview");
  }

  /**
   * @param {Action} action
   * @param {Cell} [cell] Where a refusal should be shown.
   * @returns {Promise<Reply | null>} Null if the reply was lost.
   */
  send(action, cell) {
    const byPlayer = SENDERS[action.do] !== "page";
    if (byPlayer || action.do === "advance") this.advancing = !byPlayer;
    if (byPlayer && this.notice && !this.notice.lasting) this.tell(null);
    if (!this.#owed.length) this.#waitingSince = Date.now();
    if (!this.awaited.some(isClick)) this.#beforeClicks = this.#confirmed;
    const id = `${this.#name}:${++this.#count}`;
    /** @type {Promise<Reply | null>} */
    const replied = new Promise((settle) => this.#pending.push({ id, action, cell, settle }));
    try {
      this.#transport.send({ id, language: this.language, action });
    } catch {
      this.#lose(action);
    }
    if (this.health === "busy") this.#promise();
    if (action.do === "play") {
      if (this.#previews?.byMove[action.move]) this.#draw();
      else setTimeout(() => this.awaited.includes(action) && this.#draw(), GUESS_DELAY);
    }
    return replied;
  }

  /** Sends a control's action, and clears the notice about lost clicks. @type {Client["send"]} */
  click(action, cell) {
    if (this.#unanswered && isClick(action)) this.dismiss("lost");
    return this.send(action, cell);
  }

  /** Ask what each move would show. @param {string | null} kind The tile that is picked. */
  async preview(kind) {
    if (this.#transport.skipsPreviews) return;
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

  /** @param {"lost" | "fault"} what */
  dismiss(what) {
    if (what === "lost") this.#unanswered = null;
    else this.fault = null;
    this.onChange();
  }

  /** Tell of an error in the page's code, and go back to the session's own view. @param {unknown} error */
  fail(error) {
    console.error(error);
    this.fault = String(error).slice(0, LONGEST_FAULT);
    if (this.#previews) this.#previews = { ...this.#previews, byMove: {} };
    this.view = this.#confirmed;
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
    const { view: drawn, health, notice, lost } = this;
    const settled = this.#settle();
    if (!this.lost) this.#unanswered = null;
    if (view || settled) this.#predict();
    // Most replies follow their view, and change nothing more.
    const hasNews = this.health !== health || this.notice !== notice || this.lost !== lost;
    if (view || this.view !== drawn || hasNews) this.onChange();
    if (stale) this.#sync();
    if (settled && this.#deferred) this.preview(this.#deferred.kind);
  }

  /**
   * A reply counts once its view has come too. Earlier messages that have none will never get one:
   * they, or their replies, were lost.
   * @returns {boolean} Whether any reply counted.
   */
  #settle() {
    const last = this.#pending.findLastIndex(
      ({ reply }) => reply && reply.revision <= this.#confirmed.revision,
    );
    if (last < 0) return false;
    this.health = "live";
    this.#waitingSince = Date.now();
    const ended = this.#pending.splice(0, last + 1);
    this.#noteUnanswered(ended.filter(({ reply }) => !reply));
    this.#beforeClicks = this.#confirmed;
    for (const { reply, cell, promised, settle } of ended) {
      if (reply?.outdated && promised) this.#unanswered = { actions: [], before: this.#confirmed };
      if (reply?.error) this.notice = { text: reply.error, lasting: true };
      else if (reply?.refusal) this.notice = { text: reply.refusal, cell };
      settle(reply ?? null);
    }
    return true;
  }

  #predict() {
    try {
      this.view = shared(this.view, predict(this.#confirmed, this.awaited, this.#previews));
    } catch (error) {
      this.fail(error);
    }
  }

  #draw() {
    this.#predict();
    this.onChange();
  }

  /** @param {Action} [unsent] An action that is known not to have left the page. */
  #lose(unsent) {
    this.health = "gone";
    const ended = this.#pending.splice(0);
    this.#noteUnanswered(ended, unsent);
    for (const { settle } of ended) settle(null);
    this.#draw();
  }

  /** @param {Sent[]} ended @param {Action} [unsent] */
  #noteUnanswered(ended, unsent) {
    const clicks = ended.map(({ action }) => action).filter(isClick);
    if (!clicks.length) return;
    const actions = unsent && clicks.includes(unsent) ? [] : clicks;
    this.#unanswered = { actions, before: this.#beforeClicks };
  }

  /** Marks the waiting clicks. The player was told that they will be played, so a loss is reported. */
  #promise() {
    for (const sent of this.#pending) sent.promised = isClick(sent.action);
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
    // The sync can be lost too, so it is repeated, unless the session is busy and has it queued.
    if (this.health === "silent" && status === "open" && this.#owed.length < MOST_RETRIES)
      this.send({ do: "sync" });
    const worry = status === "busy" ? "busy" : "silent";
    if (waited > 2 * PATIENCE && this.health !== worry) {
      this.health = worry;
      if (worry === "busy") this.#promise();
      this.onChange();
    }
  }
}
