// Keeping what the views show: each game in the browser, and the lessons' progress in the folder.

import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { askToPersist } from "../browser/storage.js";
import { whyNotStored } from "./entries.js";
import { mergeProgress, readProgress } from "./lesson-progress.js";
import { storeGame } from "./stored-games.js";

/** @import { View } from "../client/protocol.js" */
/** @import { Page } from "../context.js" */

// Writing to storage blocks the page, so it waits until the move is on screen.
const PAINT_TIME = 40;

/** @param {Page} page @param {View} view */
export function useGameKeeping({ client, said }, view) {
  const { kept, id: board } = view.screen === "game" ? view : { kept: null, id: null };
  const record = view.screen === "game" ? (kept?.record ?? view.record) : null;
  const { place, fault } = view.folder ?? {};
  const warnedOf = useRef("");
  useLayoutEffect(() => {
    // A game has no place in the folder if another game there already has all its moves.
    if (!kept || !record || !board || (view.folder && !place && !fault)) return;
    const store = () => {
      clearTimeout(timer);
      removeEventListener("pagehide", store);
      const stored = storeGame(board, { ...kept, ...place, record, time: Date.now() });
      const text = fault ?? (stored || place ? null : said(whyNotStored()));
      if (text && warnedOf.current !== board) client.tell({ text, lasting: true });
      warnedOf.current = text ? board : "";
      if (!place) askToPersist();
    };
    const timer = setTimeout(store, PAINT_TIME);
    addEventListener("pagehide", store);
  }, [board, record, place?.file]);
}

/** @param {Page} page @param {View} view */
export function useFolderProgress({ send }, view) {
  const inFolder = view.folder?.progress ?? null;
  // This runs before the screen is drawn, which opens where the learner left off.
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
