// The line to a session in a web worker (site/worker.js).
//
// Python takes seconds to start, and the set-up screen needs none of it. So the line begins with
// that screen's view, and holds the page's messages until the session can hear them.

import { SENDERS } from "../client/senders.js";
import { TextTransport } from "./text.js";

/** @import { Assets, SetupView } from "../client/protocol.js" */
/** @import { Cover } from "../page/cover-control.js" */
/** @import { Line } from "./text.js" */

/**
 * @typedef {object} News What the worker says besides its updates, which are text.
 * @property {number} [progress]
 * @property {{state: string, detail: string}} [failure] After this it answers nothing.
 * @property {boolean} [fetched] It has nothing more to download unasked.
 */

/** @type {SetupView} */
const FIRST_VIEW = {
  screen: "setup",
  revision: 0,
  stamp: 0,
  delay: null,
  hasGame: false,
  fragment: "",
  folder: null,
  news: null,
};

/** @implements {Line} */
class WorkerLine {
  name = "worker";
  /** Takes each update. @type {(text: string) => unknown} */
  hear = () => {};

  #address;
  #cover;
  #onFetched;
  /** @type {Worker | undefined} */
  #worker;
  /** The messages that wait for Python, until it has started. @type {string[] | null} */
  #held = [];
  // The first update comes unasked.
  #unanswered = 1;
  #isGone = false;

  /** @param {string} address @param {Cover} cover @param {() => void} onFetched */
  constructor(address, cover, onFetched) {
    this.#address = address;
    this.#cover = cover;
    this.#onFetched = onFetched;
    cover.sessionIs("starting");
  }

  start() {
    try {
      this.#worker = new Worker(this.#address, { type: "module" });
    } catch (error) {
      return this.#stop("failed", String(error));
    }
    this.#worker.onerror = (event) => this.#stop("failed", event.message ?? "");
    /** @param {MessageEvent<string | News>} event */
    this.#worker.onmessage = ({ data }) => {
      if (typeof data === "string") this.#take(data);
      else if (data.failure) this.#stop(data.failure.state, data.failure.detail);
      else if (data.fetched) this.#tellFetched();
      else this.#cover.progress(data.progress ?? 0);
    };
  }

  /** @param {string} text */
  send(text) {
    if (this.#isGone) throw new Error("The worker has stopped");
    this.#unanswered++;
    if (!this.#held) return this.#worker?.postMessage(text);
    this.#held.push(text);
    if (SENDERS[JSON.parse(text).action.do] !== "page") this.#cover.sessionIs("awaited");
  }

  /** @returns {ReturnType<Line["status"]>} */
  status() {
    return this.#isGone ? "gone" : this.#unanswered ? "busy" : "open";
  }

  /** @param {string} update */
  #take(update) {
    for (const text of this.#held ?? []) this.#worker?.postMessage(text);
    this.#held = null;
    if (!--this.#unanswered) this.#cover.sessionIs("started");
    this.hear(update);
  }

  /** @param {string} state @param {string} detail */
  #stop(state, detail) {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    // Whatever stores the site keeps trying, so a later visit can start even with no line.
    if (this.#held && state === "failed") this.#tellFetched();
    if (this.#held) return this.#cover.fail(state, detail, () => this.#startAgain());
    this.#isGone = true;
    this.#cover.sessionIs("started");
  }

  #tellFetched() {
    this.#onFetched();
    this.#onFetched = () => {};
  }

  async #startAgain() {
    // A newer release may have taken this one's place on the host.
    const response = await fetch(this.#address).catch(() => null);
    if (response?.status === 404) location.reload();
    else this.start();
  }
}

/**
 * @param {string} address The worker's script.
 * @param {Promise<Assets>} assets
 * @param {Cover} cover
 * @param {() => void} onFetched Told once, when the worker has stopped downloading.
 */
export function workerTransport(address, assets, cover, onFetched) {
  const line = new WorkerLine(address, cover, onFetched);
  // A link needs Python at once. Otherwise the set-up screen has the network to itself first.
  const isLink = Boolean(location.hash);
  const transport = assets.then((fetched) => {
    const made = new TextTransport(fetched, line);
    made.hear(JSON.stringify({ view: FIRST_VIEW }));
    if (!isLink) line.start();
    return made;
  });
  line.hear = async (update) => (await transport).hear(update);
  if (isLink) line.start();
  return transport;
}
