// The line to the kernel: traits come down, messages go up, and each message is answered.

import { Foresight } from "./foresight.js";
import { shared } from "./memo.js";

/** @import { AnyModel } from "@anywidget/types" */
/** @import { Cell, Message, Reply, Said, View } from "./types.js" */

/** @typedef {{number: number, message: Message, settle: (reply: Reply | null) => void}} Sent */
/** @typedef {{text: Said, cell?: Cell, lasting?: boolean}} Notice */

const PATIENCE = 3000;
// A kernel on the same machine answers within this, and drawing twice would only hold it up.
const HEAD_START = 30;
const TREES = ["_trees0", "_trees1", "_trees2", "_trees3"];
const TRAITS = ["_view", ...TREES, "_turns", "_record_head", "_record_tail", "_behind", "language"];

export class Link {
  /** A message whose answer is drawn already, from foresight. @type {Message | null} */
  foreseen = null;
  /** Each seat's scenes, as JSON. @type {string[][]} */
  trees = [];
  /** @type {Notice | null} */
  notice = null;
  /** @type {"live" | "busy" | "silent" | "gone"} */
  health = "live";
  onChange = () => {};

  #model;
  #name = Math.random().toString(36).slice(2, 10);
  /** Messages that the kernel has yet to answer. @type {Sent[]} */
  #pending = [];
  #json = "";
  /** The kernel's last word. @type {View} */
  #told;
  #foresight = new Foresight(-1, [], null);
  #count = 0;
  #heard = 0;
  #watch;

  /** @param {AnyModel} model */
  constructor(model) {
    this.#model = model;
    this.#told = JSON.parse(model.get("_view"));
    /** What is drawn. What hasn't changed in it is still the same object. */
    this.view = this.#told;
    this.#lookAhead();
    for (const trait of TRAITS) model.on(`change:${trait}`, this.#changed);
    model.on("comm_live_update", this.#probe);
    this.#watch = setInterval(this.#check, 1000);
    this.#probe();
  }

  close() {
    clearInterval(this.#watch);
    for (const trait of TRAITS) this.#model.off(`change:${trait}`, this.#changed);
    this.#model.off("comm_live_update", this.#probe);
  }

  /** What the player has asked for, and the kernel has yet to answer. */
  get awaited() {
    return this.#owed.filter((message) => message.do !== "sync");
  }

  /** Foresight can be done without, so a kernel that is slow with it worries nobody. */
  get #owed() {
    return this.#pending.map(({ message }) => message).filter((one) => one.do !== "foresee");
  }

  get isIdle() {
    return !this.#pending.length;
  }

  /** The log, as JSON. @returns {string} */
  get turns() {
    return this.#model.get("_turns");
  }

  /** The saved game's text. @returns {string} */
  get record() {
    return this.#model.get("_record_head") + this.#model.get("_record_tail");
  }

  /** @returns {string | null} */
  get language() {
    return this.#model.get("language");
  }

  set language(language) {
    this.#model.set("language", language);
    try {
      this.#model.save_changes();
    } catch {
      // The page can change its language without a kernel.
    }
  }

  /** One that is `shown` is drawn before its answer comes. @param {Message} message @returns {Promise<Reply | null>} */
  send(message) {
    const number = ++this.#count;
    return new Promise((settle) => {
      if (!this.#owed.length) this.#heard = Date.now();
      this.#pending.push({ number, message, settle });
      try {
        this.#model.send({ ...message, id: `${this.#name}:${number}` });
      } catch {
        this.#lose();
      }
      if (this.awaited[0] === message) this.#lookAhead();
      if (this.health === "gone" || this.foreseen === message) this.onChange();
      else if (message.shown) setTimeout(() => this.#owed.length && this.onChange(), HEAD_START);
    });
  }

  /** Ask what each move would show. @param {string | null} kind The tile in hand. */
  async foresee(kind) {
    const { tick } = this.#told;
    if (this.awaited.length) return;
    if (tick === this.#foresight.tick && kind === this.#foresight.kind) return;
    const foresight = new Foresight(tick, this.trees, kind);
    this.#foresight = foresight;
    foresight.outcomes = (await this.send({ do: "foresee", tick, kind }))?.result ?? {};
    this.#lookAhead();
    if (this.foreseen) this.onChange();
  }

  /** @param {Notice | null} notice */
  tell(notice) {
    this.notice = notice;
    this.onChange();
  }

  #probe = () => {
    this.send({ do: "sync" });
  };

  #changed = () => {
    const json = this.#model.get("_view");
    if (json !== this.#json) this.#told = shared(this.view, JSON.parse(json));
    this.#json = json;
    const { reply } = this.#told;
    const [name, number] = reply?.to.split(":") ?? [];
    if (reply && name === this.#name) this.#settle(Number(number), reply);
    if (this.#model.get("_behind") && !this.#owed.length) this.#probe();
    this.#lookAhead();
    this.onChange();
  };

  #lookAhead() {
    const [next] = this.awaited;
    const ahead = next && this.health !== "gone" && this.#foresight.after(next, this.#told);
    this.foreseen = ahead ? next : null;
    this.view = ahead ? ahead.view : this.#told;
    this.trees = ahead ? ahead.trees : TREES.map((trait) => this.#model.get(trait));
  }

  /** @param {number} number @param {Reply} reply */
  #settle(number, reply) {
    const answered = this.#pending.filter((sent) => sent.number <= number);
    if (!answered.length) return;
    this.#pending = this.#pending.slice(answered.length);
    this.health = "live";
    this.#heard = Date.now();
    for (const sent of answered) sent.settle(sent.number === number ? reply : null);
    const cell = /** @type {Cell | undefined} */ (answered.at(-1)?.message.cell);
    if (reply.error) this.notice = { text: reply.error, lasting: true };
    else if (reply.refusal) this.notice = { text: reply.refusal, cell };
  }

  #lose() {
    this.health = "gone";
    for (const sent of this.#pending.splice(0)) sent.settle(null);
    this.#lookAhead();
  }

  // No heartbeat: it would keep an idle kernel alive on a shared service.
  #check = () => {
    const before = this.health;
    // Only JupyterLab, Notebook and Voilà let a widget see its kernel.
    const kernel = this.#kernel();
    const waited = this.#owed.length ? Date.now() - this.#heard : 0;
    if (kernel === null || kernel?.status === "dead") {
      this.#lose();
    } else if (kernel?.connectionStatus === "connecting" && !this.#owed.length) {
      this.#probe();
    } else if (waited > PATIENCE) {
      // A second message gets an answer even if the first one's was overwritten by another view's.
      if (this.#pending.at(-1)?.message.do !== "sync") this.#probe();
      const busy = kernel?.status === "busy" && kernel.connectionStatus === "connected";
      if (waited > 2 * PATIENCE) this.health = busy ? "busy" : "silent";
    }
    if (this.health !== before) this.onChange();
  };

  /** @returns {{status: string, connectionStatus: string} | null | undefined} */
  #kernel() {
    try {
      return Reflect.get(this.#model.widget_manager, "kernel");
    } catch {
      return undefined;
    }
  }
}
