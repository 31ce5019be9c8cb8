// The line to a session on a server (hosts/server/connection.py). It reconnects by itself.

import { TextTransport } from "./text.js";

/** @import { Assets, Greeting } from "../client/protocol.js" */

// In milliseconds. The server says something at least every five seconds.
const LONGEST_QUIET = 6000;
const GIVE_UP_AFTER = 15_000;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 3000;
const TOO_LARGE = 1009;

/** Each connection has a new session, which starts from what the server has on disk. */
export class SocketTransport extends TextTransport {
  /** Called once a later connection has its first view. */
  onReconnect = (/** @type {boolean} */ _wasTooLarge) => {};
  /** A server's one thread serves every table, and previews would hold up their moves. */
  skipsPreviews = true;

  #address;
  #greeting;
  /** @type {WebSocket | null} */
  #socket = null;
  /** Whether this connection has had a view. */
  #isLive = false;
  #wasTooLarge = false;
  #heardAt = 0;
  #failures = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Assets} assets @param {string} address @param {() => Omit<Greeting, "after">} greeting */
  constructor(assets, address, greeting) {
    super(assets, {
      name: "socket",
      send: (text) => {
        if (!this.#isLive) throw new Error("There is no connection");
        this.#socket?.send(text);
      },
      // A late reply means a busy server only while the server is heard from.
      status: () => (!this.#isLive ? "gone" : this.#isQuiet() ? "connecting" : "busy"),
    });
    this.#address = address;
    this.#greeting = greeting;
    this.#connect();
    // After a phone has slept, its old connection still looks open, and its timers have stood still.
    const wake = () => {
      if (this.#isQuiet() || !this.#socket) this.#connect();
    };
    addEventListener("online", wake);
    addEventListener("visibilitychange", wake);
  }

  #isQuiet() {
    return Date.now() - this.#heardAt > LONGEST_QUIET;
  }

  #connect() {
    this.#hangUp();
    if (this.view?.screen === "closed") return;
    const socket = new WebSocket(this.#address);
    this.#socket = socket;
    socket.onopen = () =>
      socket.send(JSON.stringify({ ...this.#greeting(), after: this.view?.revision ?? 0 }));
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = ({ code }) => {
      this.#hangUp();
      this.#wasTooLarge ||= code === TOO_LARGE;
      // The delay is random, or a whole class would call a restarted server at once.
      const pause = Math.min(FIRST_RETRY * 2 ** this.#failures++, LONGEST_RETRY);
      this.#connectAfter(pause * (0.5 + Math.random() / 2));
    };
    this.#expectMore();
  }

  /** @param {string} text */
  #receive(text) {
    this.#expectMore();
    if (text === "{}") return;
    const isBack = !this.#isLive && this.view !== undefined;
    this.#isLive = true;
    this.#failures = 0;
    this.hear(text);
    if (isBack) this.onReconnect(this.#wasTooLarge);
    this.#wasTooLarge = false;
  }

  #expectMore() {
    this.#heardAt = Date.now();
    this.#connectAfter(GIVE_UP_AFTER);
  }

  /** @param {number} delay */
  #connectAfter(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#connect(), delay);
  }

  #hangUp() {
    const socket = this.#socket;
    this.#socket = null;
    this.#isLive = false;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
}
