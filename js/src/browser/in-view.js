// Bringing what a player has asked for into view. Nothing else ever scrolls the page.

import { useEffect, useRef } from "preact/hooks";
import { focused } from "./focus.js";
import { boardOf, scaleOf } from "./surroundings.js";

/** @import { RefObject } from "preact" */
/** @import { Client } from "../client/client.js" */
/** @import { View } from "../client/protocol.js" */

/** Scrolls these elements into view, by as little as possible. If not all fit, the last one shows. @param {(Element | null | undefined)[]} parts */
export function reveal(...parts) {
  for (const part of parts) part?.scrollIntoView({ block: "nearest" });
}

/** Whether the player caused the change, and not a bot or a notebook's cell. @param {Element} board @param {Client} client */
const playerAsked = (board, client) => board.contains(focused(board)) && !client.advancing;

/** A key that changes whenever the board shows a new screen, lesson or turn to solve. @param {View} view */
function screenKey(view) {
  if (view.screen === "lessons") return `lesson ${view.at}`;
  if ("begun" in view) return `turn ${view.id}`;
  if (view.screen === "review") return `review ${view.chosen?.number ?? 0}`;
  return view.screen === "game" && view.table.over && !view.replaying ? "end" : view.screen;
}

/** @param {RefObject<Element | null>} root @param {Client} client */
export function useScreenInView(root, client) {
  const key = screenKey(client.view);
  const before = useRef(key);
  useEffect(() => {
    const board = root.current;
    if (board && before.current !== key && playerAsked(board, client))
      reveal(board.querySelector(".bz-frame"), board.querySelector(".bz-header"));
    before.current = key;
  }, [root, client, key]);
}

/**
 * Moves the alerts down to the part of the board that is on the screen.
 * @param {RefObject<HTMLElement | null>} alerts @param {Client} client
 * @param {unknown} shown A value that changes with each new alert, and is falsy if there is none.
 */
export function useAlertsInView(alerts, client, shown) {
  useEffect(() => {
    const box = alerts.current;
    if (!shown || !box?.parentElement) return;
    // An observer tells how much of the board the host's bars and panels hide.
    const observer = new IntersectionObserver(([{ intersectionRect, boundingClientRect }]) => {
      observer.disconnect();
      const hidden = Math.max(0, intersectionRect.top - boundingClientRect.top) / scaleOf(box);
      box.style.setProperty("--scrolled", `${intersectionRect.height ? hidden : 0}px`);
      if (playerAsked(boardOf(box), client)) reveal(box);
    });
    observer.observe(box.parentElement);
    return () => observer.disconnect();
  }, [alerts, client, shown]);
}
