// Where a browser may lose what it keeps, or can't download it.

import { keysFrom } from "../browser/storage.js";
import { isChatApp } from "../browser/surroundings.js";

/** Colab shows each output on another origin. */
const CHANGING_ORIGIN = /\.googleusercontent\.com$/;

/** @returns {"blocked" | "chat-app" | "passing" | "safari" | "frame" | null} Names a text under `risk.`. */
export function storageRisk() {
  if (!keysFrom("")) return "blocked";
  if (isChatApp()) return "chat-app";
  if (CHANGING_ORIGIN.test(location.hostname)) return "passing";
  // Safari empties a site's storage after a week without a visit, unless it is on the home screen.
  if (navigator.vendor?.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches)
    return "safari";
  return mayDownload() ? null : "frame";
}

/** Whether downloads may be blocked. A frame can't read the sandbox set by a page of another origin. */
export function mayDownload() {
  if (isChatApp()) return false;
  if (self === top) return true;
  const sandbox = frameElement?.getAttribute("sandbox");
  return (
    Boolean(frameElement) && (sandbox === null || Boolean(sandbox?.includes("allow-downloads")))
  );
}
