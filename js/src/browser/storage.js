// The browser's storage. It may be full, blocked or hold anything, and none of that may stop the game.

/** @template T @param {(storage: Storage) => T} act @returns {T | undefined} */
function attempt(act) {
  try {
    return act(localStorage);
  } catch {
    return undefined;
  }
}

/** The value of a JSON text, or null if it is spoilt. @param {string} text */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @param {string} key */
export const read = (key) => attempt((storage) => JSON.parse(storage.getItem(key) ?? "null"));

/** @param {string} key @param {unknown} value @returns {boolean} Whether it was stored. */
export const write = (key, value) =>
  attempt((storage) => {
    storage.setItem(key, JSON.stringify(value));
    return true;
  }) ?? false;

let hasAskedToPersist = false;

/** Ask the browser not to empty the storage when its disk runs short. Firefox asks the player. */
export function askToPersist() {
  if (!hasAskedToPersist) globalThis.navigator?.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** @param {string} key */
export const remove = (key) => attempt((storage) => storage.removeItem(key));

/** The stored keys that start so, or undefined if the browser blocks storage. @param {string} start */
export const keysFrom = (start) =>
  attempt((storage) => Object.keys(storage).filter((key) => key.startsWith(start)));
