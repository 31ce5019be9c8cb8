// The line to a session in a web worker (site/worker.js).

import { StartFailure } from "../page/start-failure.js";
import { TextTransport } from "./text.js";

/**
 * @typedef {object} News What the worker says besides its updates, which are text.
 * @property {number} [progress]
 * @property {{state: string, detail: string}} [failure] After this it answers nothing.
 * @property {boolean} [fetched] It has nothing more to download unasked.
 */

/**
 * @param {string} address The worker's script.
 * @param {Promise<import("../client/protocol.js").Assets>} assets
 * @param {(share: number) => void} progress
 * @param {() => void} onFetched
 * @returns {Promise<TextTransport>}
 */
export function workerTransport(address, assets, progress, onFetched) {
  const worker = new Worker(address, { type: "module" });
  let gone = false;
  // The first update comes unasked.
  let unanswered = 1;
  /** @type {import("./text.js").Line} */
  const line = {
    name: "worker",
    send(text) {
      if (gone) throw new Error("The worker has stopped");
      unanswered++;
      worker.postMessage(text);
    },
    status: () => (gone ? "gone" : unanswered ? "busy" : "open"),
  };
  const transport = assets.then((fetched) => new TextTransport(fetched, line));

  return new Promise((connected, failed) => {
    /** @param {string} state @param {string} [detail] */
    const stop = (state, detail) => {
      gone = true;
      worker.terminate();
      failed(new StartFailure(state, detail));
    };
    transport.then(
      (made) => made.ready.then(() => connected(made)),
      (error) => stop("failed", error.message),
    );
    worker.onerror = (event) => stop("failed", event.message);
    /** @param {MessageEvent<string | News>} event */
    worker.onmessage = async ({ data }) => {
      if (typeof data === "string") {
        unanswered--;
        (await transport).hear(data);
      } else if (data.failure) stop(data.failure.state, data.failure.detail);
      else if (data.fetched) onFetched();
      else progress(data.progress ?? 0);
    };
  });
}
