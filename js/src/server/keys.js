// The keys that admit this page. A guest's key is in the address's fragment, which no server logs.

import { read, write } from "../browser/storage.js";

const DEVICE = "bonsai-widget:device";
// One proxy may serve several servers, each under a path of its own.
const OWNERS_KEY = `bonsai-widget:key:${location.pathname}`;

/** @param {string} hash @returns {string | null} Null unless it is the fragment of a guest's link. */
export const guestsKey = (hash) =>
  /^#(?:join|seat|watch)\/([0-9a-z]*)/.exec(hash.toLowerCase())?.[1] ?? null;

export const ownersKey = () =>
  new URLSearchParams(location.search).get("token") ?? String(read(OWNERS_KEY) ?? "");

/** Take the owner's key out of the address, which a class may see, once the browser has kept it. @param {string} key */
export function keepOwnersKey(key) {
  if (write(OWNERS_KEY, key))
    history.replaceState(history.state, "", location.pathname + location.hash);
}

/** A secret by which the server knows this browser again. A page on plain HTTP has no `randomUUID`. */
export function deviceSecret() {
  const kept = read(DEVICE);
  if (typeof kept === "string" && /^[0-9a-f]{32}$/.test(kept)) return kept;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const made = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  write(DEVICE, made);
  return made;
}
