// What the board reads from the page around it: the theme, the window's size and motion settings.

import { useEffect, useState } from "preact/hooks";

// How JupyterLab, Voilà, marimo, VS Code and Colab mark a dark theme.
const DARK =
  '[data-jp-theme-light="false"], .theme-dark, .dark, [data-theme="dark"], .vscode-dark, [theme="dark"]';
const isDark = () => document.body.matches(DARK) || document.documentElement.matches(DARK);

export function useDarkTheme() {
  const [dark, setDark] = useState(isDark);
  useEffect(() => {
    const observer = new MutationObserver(() => setDark(isDark()));
    observer.observe(document.body, { attributes: true });
    observer.observe(document.documentElement, { attributes: true });
    return () => observer.disconnect();
  }, []);
  return dark;
}

// The height of a browser's tabs and address bar, in pixels.
const BROWSER_BARS = 110;

/** Whether the board is in a frame, as in VS Code and Colab, whose window grows with its content. */
export const isFramed = () => window !== window.top || innerHeight > 2 * screen.availHeight;

/** Whether this is a chat app's browser, which has storage of its own, and ignores downloads. */
export const isChatApp = () => /MicroMessenger|\bQQ\//.test(navigator.userAgent);

export const windowHeight = () =>
  isFramed() ? `${screen.availHeight - BROWSER_BARS}px` : "100svh";

export const prefersLessMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Element} inside */
export const boardOf = (inside) => /** @type {HTMLElement} */ (inside.closest(".bz-board"));

/** How far an element is drawn scaled down, as in a board with little room. @param {HTMLElement} element */
export const scaleOf = (element) => element.getBoundingClientRect().width / element.offsetWidth;
