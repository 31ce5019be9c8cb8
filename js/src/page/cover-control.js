// What the page's bundle does with the cover, which cover.js has set up.

/** The cover stands in the board's place, and then in a dialog over it until the session has started. */
export class Cover {
  #element = /** @type {HTMLElement} */ (document.getElementById("cover"));
  #bar = /** @type {HTMLProgressElement} */ (this.#element.querySelector("progress"));
  /** @type {HTMLDialogElement | null} */
  #dialog = null;
  /** @type {"started" | "starting" | "awaited"} */
  #session = "started";

  get hasFailed() {
    return this.#element.dataset.state !== "loading";
  }

  /** @param {number} share From 0 to 1. */
  progress(share) {
    this.#bar.value = share;
  }

  /** Sets the session's state, for a host whose board can be drawn before its session has started. @param {"started" | "starting" | "awaited"} state */
  sessionIs(state) {
    this.#session = state;
    this.#update();
  }

  /**
   * @param {string} state The cover says the catalogue's `cover.STATE`.
   * @param {string} detail
   * @param {() => unknown} [retry] Replaces the reload, which would empty the board's form.
   */
  fail(state, detail, retry) {
    this.#say(state, detail.slice(-300));
    if (!retry || !this.#dialog) return;
    const button = /** @type {HTMLElement} */ (this.#element.querySelector("button"));
    button.onclick = window.ononline = () => {
      button.onclick = window.ononline = null;
      this.#bar.removeAttribute("value");
      this.#say("loading", "");
      retry();
    };
  }

  /** Give the window to the board. */
  lift() {
    this.#dialog = document.body.appendChild(document.createElement("dialog"));
    this.#dialog.setAttribute("aria-labelledby", "cover-text");
    this.#dialog.oncancel = (event) => event.preventDefault();
    this.#dialog.append(this.#element);
    this.#update();
  }

  /** @param {string} language */
  speak(language) {
    this.#element.dataset.language = language;
  }

  /** @param {string} state @param {string} detail */
  #say(state, detail) {
    this.#element.dataset.state = state;
    /** @type {HTMLElement} */ (this.#element.querySelector("#cover-detail")).textContent = detail;
    this.#update();
  }

  #update() {
    const dialog = this.#dialog;
    if (!dialog?.isConnected) return;
    const isShown = this.#session === "awaited" || (this.#session === "starting" && this.hasFailed);
    if (!isShown) dialog.close();
    else if (!dialog.open) dialog.showModal();
    if (this.#session === "started") dialog.remove();
  }
}
