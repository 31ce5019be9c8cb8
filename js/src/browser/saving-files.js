// Saving games and pictures on the player's computer.

import { entryIn } from "../context.js";
import { toPng } from "../parts/sprites.js";
import { isChatApp } from "./surroundings.js";

/** @import { GameView } from "../client/protocol.js" */
/** @import { Page } from "../context.js" */

/** @typedef {Pick<Page, "assets" | "client">} Teller */

const PNG_SCALE = 2;
const LONGEST_NAME = 16;

/** A file name that every system allows, such as "bonsai-Mei-2026-05-01-1930". @param {string[]} names @param {Date} time */
export function fileStem(names, time) {
  const words = names.flatMap(
    (name) => name.slice(0, LONGEST_NAME).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [],
  );
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString();
  return ["bonsai", ...words, local.slice(0, 16).replace("T", "-").replace(":", "")].join("-");
}

/** @param {Teller} teller @param {Blob} blob @param {string} extension @param {string[]} names */
function download({ assets, client }, blob, extension, names, time = new Date()) {
  if (isChatApp()) client.tell({ text: entryIn(assets, "risk.no-download") });
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(blob);
  anchor.download = `${fileStem(names, time)}.${extension}`;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** The players' names for a download. Bots are named only if no person plays. @param {GameView} view */
export function playersOf({ table: { players } }) {
  const people = players.filter(({ bot }) => !bot);
  return (people.length ? people : players).map(({ name }) => name);
}

/** Downloads a saved game. This works without the session. @param {Teller} teller @param {string} record @param {string[]} names The players' names. @param {Date} [time] */
export const downloadGame = (teller, record, names, time) =>
  download(teller, new Blob([record], { type: "application/json" }), "json", names, time);

/** Downloads the game on show, as a page that needs no session. @param {Page} page @param {string[]} names */
export async function downloadReplay(page, names) {
  const html = (await page.send({ do: "make-standalone" }))?.html;
  if (html) download(page, new Blob([html], { type: "text/html" }), "html", names);
}

/** Downloads a zip. @param {Page} page @param {string} zip Its bytes, in base64. */
export function downloadZip(page, zip) {
  const bytes = Uint8Array.from(atob(zip), (letter) => letter.charCodeAt(0));
  download(page, new Blob([bytes], { type: "application/zip" }), "zip", []);
}

/** @param {Page} page @param {number} seat @param {"svg" | "png"} format */
export async function exportTree(page, seat, format) {
  const { client, language, mirrored, say, send } = page;
  const { view } = client;
  const names = "table" in view ? [say(view.table.players[seat].name)] : [];
  const svg = (await send({ do: "export", seat, mirrored }))?.svg?.[language];
  if (!svg) return;
  const picture =
    format === "svg"
      ? new Blob([svg], { type: "image/svg+xml" })
      : await toPng(`data:image/svg+xml,${encodeURIComponent(svg)}`, PNG_SCALE);
  download(page, picture, format, names);
}
