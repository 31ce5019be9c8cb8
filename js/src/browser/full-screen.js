// Full screen: the browser's own where it is to be had, and otherwise a layer over the whole page.

import { useEffect, useState } from "preact/hooks";
import { boardOf, isFramed } from "./surroundings.js";

/** Whether full screen is possible. In a frame, our own layer would cover only that frame. */
export const canFillScreen = () => document.fullscreenEnabled || !isFramed();

/** @param {Element} board */
const layerOf = (board) => /** @type {HTMLDialogElement | null} */ (board.closest(".bz-layer"));

/** @param {Element} board */
export async function leaveFullScreen(board) {
  layerOf(board)?.close();
  if (document.fullscreenElement) await document.exitFullscreen();
}

/** @param {HTMLElement} board */
export async function toggleFullScreen(board) {
  if (document.fullscreenElement || layerOf(board)) return leaveFullScreen(board);
  try {
    await board.requestFullscreen();
  } catch {
    openLayer(board); // an iPhone has no such method, and any browser may refuse
  }
}

/**
 * JupyterLab's panels trap `position: fixed`, but not a modal dialog.
 * @param {HTMLElement} board
 */
function openLayer(board) {
  // The element that Preact renders into is moved whole, so Preact's tree is unchanged.
  const holder = /** @type {HTMLElement} */ (board.parentElement);
  const layer = Object.assign(document.createElement("dialog"), { className: "bz-layer" });
  layer.ariaLabel = board.ariaLabel;
  // A gap keeps the notebook's length, and so its scroll position.
  const gap = document.createElement("div");
  gap.style.height = `${holder.offsetHeight}px`;
  holder.replaceWith(gap);
  gap.append(layer);
  layer.append(holder);
  // Close the layer if the host hides it, or the modal dialog would block the whole page.
  const observer = new ResizeObserver(() => layer.offsetWidth || layer.close());
  const announce = () => {
    board.focus({ preventScroll: true });
    board.dispatchEvent(new Event("fullscreenchange"));
  };
  layer.onclose = () => {
    observer.disconnect();
    gap.replaceWith(holder);
    announce();
  };
  layer.showModal();
  observer.observe(layer);
  announce();
}

/** Whether the board fills the screen, by the browser's full screen or by our layer. @param {import("preact").RefObject<Element | null>} inside */
export function useFullScreen(inside) {
  const [full, setFull] = useState(false);
  useEffect(() => {
    const board = inside.current && boardOf(inside.current);
    const look = () => setFull(Boolean(board?.matches(":fullscreen, .bz-layer *")));
    look();
    board?.addEventListener("fullscreenchange", look);
    return () => board?.removeEventListener("fullscreenchange", look);
  }, [inside]);
  return full;
}
