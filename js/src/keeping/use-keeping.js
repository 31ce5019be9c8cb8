// Keeping what the views show: each game in the browser, and the lessons' progress in the folder.

import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { mergeProgress, readProgress } from "./progress.js";
import { storeGame, whyNotStored } from "./stored-games.js";

/** @import { View } from "../client/protocol.js" */
/** @import { Page } from "../context.js" */

// Storage blocks, so it waits until the move is on screen.
const PAINT_TIME = 40;

/** @param {Page} page @param {View} view */
export function useKeeping(page, view) {
  useGameKeeping(page, view);
  useFolderProgress(page, view);
}

/** @param {Page} page @param {View} view */
function useGameKeeping({ client, said }, view) {
  const kept = view.screen === "game" ? view.kept : null;
  const record = view.screen === "game" ? (kept?.record ?? view.record) : null;
  const { file, fault } = view.folder ?? {};
  const warnedOf = useRef("");
  useLayoutEffect(() => {
    if (!kept || !record) return;
    const { id, ...summary } = kept;
    const store = () => {
      clearTimeout(timer);
      removeEventListener("pagehide", store);
      const stored = storeGame({ ...summary, record, owner: id, file, time: Date.now() });
      const text = fault ?? (stored || file ? null : said(whyNotStored()));
      if (text && warnedOf.current !== id) client.tell({ text, lasting: true });
      warnedOf.current = text ? id : "";
    };
    const timer = setTimeout(store, PAINT_TIME);
    addEventListener("pagehide", store);
  }, [kept?.id, record, file]);
}

/** @param {Page} page @param {View} view */
function useFolderProgress({ send }, view) {
  const inFolder = view.folder?.progress ?? null;
  // Before the screen is drawn, since it opens where the learner left off.
  useMemo(() => inFolder && mergeProgress(inFolder), [inFolder]);
  const sent = useRef("");
  useEffect(() => {
    const progress = inFolder === null ? null : readProgress();
    if (!progress || Object.values(progress).every((part) => !Object.keys(part).length)) return;
    const text = JSON.stringify(progress);
    if (text !== inFolder && text !== sent.current) send({ do: "keep-progress", text });
    sent.current = text;
  }, [view]);
}
