// Opening a file from the player's computer.

import { addGames, whyNotStored } from "./keeping/stored-games.js";

/** @import { Unzipped } from "./client/protocol.js" */
/** @import { Page } from "./context.js" */

const MOST_SKIPPED_NAMED = 3;

/** A saved game, or a zip of them. The session gets the bytes as they are. @param {Page} page @param {File} file */
export function openFile(page, file) {
  const { assets, client, said, send } = page;
  if (file.size > assets.largest.bytes) return client.tell({ text: assets.largest.why });
  const reader = new FileReader();
  reader.onload = async () => {
    const base64 = String(reader.result).split("base64,")[1] ?? "";
    const unzipped = (await send({ do: "open-file", base64 }))?.unzipped;
    if (unzipped) addUnzipped(page, unzipped);
  };
  reader.onerror = () => client.tell({ text: said("error.unreadable") });
  reader.readAsDataURL(file);
}

/** @param {Page} page @param {Unzipped} unzipped */
function addUnzipped({ client, said }, { count, added, skipped, games }) {
  const stored = addGames(games);
  const known = count - added - stored.added - stored.refused;
  const unnamed = skipped.length - MOST_SKIPPED_NAMED;
  const sentences = [
    said("games.added", { n: added + stored.added }),
    ...(known ? [said("games.known", { n: known })] : []),
    ...(stored.refused ? [said("games.refused", { n: stored.refused }), said(whyNotStored())] : []),
    ...skipped.slice(0, MOST_SKIPPED_NAMED),
    ...(unnamed > 0 ? [said("games.also-skipped", { n: unnamed })] : []),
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
