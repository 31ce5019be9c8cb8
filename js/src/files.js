// Files to and from the player's computer.

import { addGames, whyNotStored } from "./keeping/stored-games.js";
import { toPng } from "./sprites.js";

/** @import { GameView, Unzipped } from "./client/protocol.js" */
/** @import { Page } from "./context.js" */
/** @import { Row } from "./keeping/rows.js" */

const PNG_SCALE = 2;
const LONGEST_NAME = 16;

/** Such as "bonsai-Mei-2026-05-01-1930". Every system allows it. @param {string[]} names @param {Date} time */
function fileStem(names, time) {
  const words = names.flatMap(
    (name) => name.slice(0, LONGEST_NAME).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [],
  );
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString();
  return ["bonsai", ...words, local.slice(0, 16).replace("T", "-").replace(":", "")].join("-");
}

/** @param {Blob} blob @param {string} extension @param {string[]} names */
function download(blob, extension, names, time = new Date()) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(blob);
  anchor.download = `${fileStem(names, time)}.${extension}`;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** The names for a download: the people's, if any play. @param {GameView} view */
export function playersOf({ table: { players } }) {
  const people = players.filter(({ bot }) => !bot);
  return (people.length ? people : players).map(({ name }) => name);
}

/** Needs no session. @param {string} record @param {string[]} names The players'. @param {Date} [time] */
export const downloadGame = (record, names, time) =>
  download(new Blob([record], { type: "application/json" }), "json", names, time);

/** The session adds the folder's games. @param {Page} page @param {Row[]} rows */
export async function downloadZip({ say, send }, rows) {
  const games = rows
    .filter((row) => !row.inFolder)
    .map(({ names, time, entries }) => ({
      name: fileStem(names.map(say), new Date(time)),
      record: entries[0].record,
      time: Math.round(time),
    }));
  const zip = (await send({ do: "zip-games", games }))?.zip;
  if (!zip) return;
  const bytes = Uint8Array.from(atob(zip), (letter) => letter.charCodeAt(0));
  download(new Blob([bytes], { type: "application/zip" }), "zip", []);
}

/** @param {Page} page @param {number} seat @param {"svg" | "png"} format */
export async function exportTree({ client, language, mirrored, say, send }, seat, format) {
  const { view } = client;
  const names = "table" in view ? [say(view.table.players[seat].name)] : [];
  const svg = (await send({ do: "export", seat, mirrored }))?.svg?.[language];
  if (!svg) return;
  if (format === "svg") download(new Blob([svg], { type: "image/svg+xml" }), format, names);
  else
    download(
      await toPng(`data:image/svg+xml,${encodeURIComponent(svg)}`, PNG_SCALE),
      format,
      names,
    );
}

/** A saved game, or a zip of them. The session gets the bytes as they are. @param {Page} page @param {File} file */
export function openFile(page, file) {
  const { assets, client, said, send } = page;
  if (file.size > assets.largest.bytes) return client.tell({ text: assets.largest.why });
  const reader = new FileReader();
  reader.onload = async () => {
    const base64 = String(reader.result).split("base64,")[1] ?? "";
    const unzipped = (await send({ do: "open-file", base64 }))?.unzipped;
    if (unzipped) takeIn(page, unzipped);
  };
  reader.onerror = () => client.tell({ text: said("error.unreadable") });
  reader.readAsDataURL(file);
}

/** @param {Page} page @param {Unzipped} unzipped */
function takeIn({ client, said }, { count, added, skipped, games }) {
  const stored = addGames(games);
  const known = count - added - stored.added - stored.refused;
  const sentences = [
    said("games.added", { n: added + stored.added }),
    ...(known ? [said("games.known", { n: known })] : []),
    ...(stored.refused ? [said("games.refused", { n: stored.refused }), said(whyNotStored())] : []),
    ...skipped.slice(0, 3),
    ...(skipped.length > 3 ? [said("games.also-skipped", { n: skipped.length - 3 })] : []),
  ];
  const text = Object.fromEntries(
    Object.keys(sentences[0]).map((language) => [
      language,
      sentences.map((one) => one[language]).join(" "),
    ]),
  );
  const faulty = stored.refused + skipped.length > 0;
  client.tell({ text, lasting: faulty, good: !faulty });
  gamesAdded.dispatchEvent(new Event("change"));
}

/** Fires "change" when a zip's games have been added. */
export const gamesAdded = new EventTarget();
