// Opening a file from the player's computer.

import { mergeBackup } from "../keeping/backup.js";
import { whyNotStored } from "../keeping/entries.js";
import { joinWithFolder } from "../keeping/folder.js";
import { addGames } from "../keeping/stored-games.js";

/** @import { Unzipped } from "../client/protocol.js" */
/** @import { Page } from "../context.js" */

const MOST_SKIPPED_NAMED = 3;

/** Opens a saved game, or a zip of games. The session gets the bytes as they are. @param {Page} page @param {File} file */
export function openFile(page, file) {
  const { assets, client, said } = page;
  if (file.size > assets.largest.bytes) return client.tell({ text: assets.largest.why });
  const reader = new FileReader();
  reader.onload = () => openBytes(page, String(reader.result).split("base64,")[1] ?? "");
  reader.onerror = () => client.tell({ text: said("error.unreadable") });
  reader.readAsDataURL(file);
}

/** @param {Page} page @param {string} base64 */
export async function openBytes(page, base64) {
  const reply = await page.send({ do: "open-file", base64 });
  if (reply?.unzipped) await addUnzipped(page, reply.unzipped);
  return reply;
}

/** @param {Page} page @param {Unzipped} unzipped */
async function addUnzipped({ client, said }, { games, added: inFolder, skipped, rest }) {
  const { added, refused } = inFolder === null ? addGames(games) : { added: inFolder, refused: 0 };
  if (inFolder !== null) await joinWithFolder(client, games);
  if (rest !== null) mergeBackup(rest, games);
  const known = games.length - added - refused;
  const unnamed = skipped.length - MOST_SKIPPED_NAMED;
  const sentences = [
    rest !== null && said("backup.merged"),
    games.length > 0 && said("games.added", { n: added }),
    known > 0 && said("games.known", { n: known }),
    ...(refused ? [said("games.refused", { n: refused }), said(whyNotStored())] : []),
    ...skipped.slice(0, MOST_SKIPPED_NAMED),
    unnamed > 0 && said("games.also-skipped", { n: unnamed }),
  ].filter((sentence) => sentence !== false);
  const text = Object.fromEntries(
    Object.keys(sentences[0]).map((language) => [
      language,
      sentences.map((one) => one[language]).join(" "),
    ]),
  );
  const faulty = refused + skipped.length > 0;
  client.tell({ text, lasting: faulty, good: !faulty });
  gamesAdded.dispatchEvent(new Event("change"));
}

/** Fires "change" when a zip's games have been added. */
export const gamesAdded = new EventTarget();
