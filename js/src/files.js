// Files to and from the player's computer.

import { toPng } from "./sprites.js";

/** @import { Board } from "./context.js" */

const PNG_SCALE = 2;

/** @param {Blob} blob @param {string} extension */
function download(blob, extension) {
  const now = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString();
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = `bonsai-${now.slice(0, 16).replace("T", "-").replace(":", "")}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Needs no kernel. @param {string} record */
export const downloadGame = (record) =>
  download(new Blob([record], { type: "application/json" }), "json");

/** @param {Board} board @param {number} seat @param {"svg" | "png"} format */
export async function exportTree(board, seat, format) {
  const svg = (await board.send({ do: "export", seat }))?.result?.svg;
  if (!svg) return;
  if (format === "svg") download(new Blob([svg], { type: "image/svg+xml" }), format);
  else download(await toPng(`data:image/svg+xml,${encodeURIComponent(svg)}`, PNG_SCALE), format);
}

/** The kernel gets the bytes as they are, and works out their encoding. @param {Board} board @param {File} file */
export function openGame({ kit, link, said, send }, file) {
  if (file.size > kit.largest.bytes) return link.tell({ text: kit.largest.why });
  const reader = new FileReader();
  reader.onload = () =>
    send({ do: "load", bytes: String(reader.result).split("base64,")[1] ?? "" });
  reader.onerror = () => link.tell({ text: said("error.unreadable") });
  reader.readAsDataURL(file);
}
