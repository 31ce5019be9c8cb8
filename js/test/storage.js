// A stand-in for the browser's storage.

/** As a browser's: its items are its own keys. */
class Storage {
  #room = Infinity;

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    if (lengthOf({ ...this, [key]: text }) > this.#room) throw new Error("Quota");
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }

  /** Leaves room for this many more characters. */
  leaveRoom(more) {
    this.#room = lengthOf(this) + more;
  }
}

const lengthOf = (items) => Object.values(items).join("").length;

export function emptyStorage() {
  Object.defineProperty(globalThis, "localStorage", { value: new Storage(), configurable: true });
}
