// The cover's own script, which is part of the page's HTML. It must run in any browser, and when
// nothing else could be fetched.

import { LANGUAGE_KEY, preferredLanguage } from "../browser/language.js";
import { read } from "../browser/storage.js";

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const all = (/** @type {string} */ selector) =>
  /** @type {HTMLElement[]} */ ([].slice.call(cover.querySelectorAll(selector)));

const dark = matchMedia("(prefers-color-scheme: dark)");
dark.onchange = () => {
  document.documentElement.dataset.theme = dark.matches ? "dark" : "light";
};
dark.onchange(/** @type {never} */ (null));

const known = all("h1 [data-language]").map((name) => name.dataset.language ?? "");
cover.dataset.language = preferredLanguage(known, read(LANGUAGE_KEY));

// A frame may forbid new tabs too, so the address is there to copy.
all("#cover-tab")[0].hidden = self === top && self.origin !== "null";
all("#cover-tab code")[0].textContent = location.href;
all("#cover-tab a")[0].setAttribute("href", location.href);

const showState = () => {
  const { language, state } = cover.dataset;
  for (const text of all("[data-language]")) text.hidden = text.dataset.language !== language;
  for (const text of all("[data-for]")) text.hidden = text.dataset.for !== state;
};
new MutationObserver(showState).observe(cover, { attributes: true });
showState();

all("button")[0].onclick = () => location.reload();

// Test for the newest browser features that the board uses.
const isModern =
  window.CSS?.supports("selector(:has(a))") &&
  CSS.supports("container-type", "inline-size") &&
  "OffscreenCanvas" in window;
if (!isModern) cover.dataset.state = "old";
// A frame that is sandboxed without its own origin can start no worker, and can keep nothing.
else if (self.origin === "null" && location.protocol.startsWith("http"))
  cover.dataset.state = "sandboxed";

// A script or a style sheet that failed to load tells only a capturing listener.
addEventListener(
  "error",
  ({ target }) => {
    const isOurs = target instanceof Element && target.hasAttribute("data-needed");
    if (isOurs && cover.dataset.state === "loading") cover.dataset.state = "failed";
  },
  true,
);
