// A transport with no session behind it. It can only go to views that were recorded.

/** @import { Assets, View } from "../client/protocol.js" */
/** @import { Transport, Update } from "./transport.js" */

/**
 * @param {Assets} assets
 * @param {View} first
 * @param {(ply: number, before: boolean) => View} viewAt Stands for the action "replay".
 * @param {string | null} language
 * @returns {Transport}
 */
export function recordedTransport(assets, first, viewAt, language) {
  let view = first;
  /** @type {(update: Update) => void} */
  let tell = () => {};
  return {
    name: "kernel",
    assets,
    send({ id, action }) {
      if (action.do === "replay") {
        const revision = view.revision + 1;
        view = { ...viewAt(action.to, Boolean(action.before)), revision, stamp: revision };
      }
      const update = { view, reply: { to: id, revision: view.revision } };
      queueMicrotask(() => tell(update));
    },
    subscribe(listen) {
      tell = listen;
      listen({ view, language });
      return () => {
        tell = () => {};
      };
    },
    status: () => "open",
    setLanguage: (chosen) => tell({ view, language: chosen }),
  };
}
