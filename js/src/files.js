// Files to and from the player's computer.

import { toPng } from "./sprites.js";

/** @import { Page } from "./context.js" */

const PNG_SCALE = 2;

/** @param {Blob} blob @param {string} extension */
function download(blob, extension) {
  const now = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString();
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(blob);
  anchor.download = `bonsai-${now.slice(0, 16).replace("T", "-").replace(":", "")}.${extension}`;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** Needs no kernel. @param {string} record */
export const downloadGame = (record) =>
  download(new Blob([record], { type: "application/json" }), "json");

/** @param {Page} page @param {number} seat @param {"svg" | "png"} format */
export async function exportTree(page, seat, format) {
  const svg = (await page.send({ do: "export", seat }))?.svg?.[page.language];
  if (!svg) return;
  if (format === "svg") download(new Blob([svg], { type: "image/svg+xml" }), format);
  else download(await toPng(`data:image/svg+xml,${encodeURIComponent(svg)}`, PNG_SCALE), format);
}

/** The session gets the bytes as they are, and works out their encoding. @param {Page} page @param {File} file */
export function openGame({ assets, client, said, send }, file) {
  if (file.size > assets.largest.bytes) return client.tell({ text: assets.largest.why });
  const reader = new FileReader();
  reader.onload = () =>
    send({ do: "open-file", base64: String(reader.result).split("base64,")[1] ?? "" });
  reader.onerror = () => client.tell({ text: said("error.unreadable") });
  reader.readAsDataURL(file);
}
