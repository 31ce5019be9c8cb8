// The games to list, and deleting one so that it can be brought back.

import { useEffect, useMemo, useState } from "preact/hooks";
import { succeeded } from "../client/client.js";
import { usePage } from "../context.js";
import { gamesAdded } from "../opening-files.js";
import { gameRows } from "./rows.js";
import { deleteEntry, restoreEntry, storedGames, whyNotStored } from "./stored-games.js";

/** @import { FolderGame, View } from "../client/protocol.js" */
/** @import { Row } from "./rows.js" */

/**
 * Each board's deleted games, by id. They stay in its list, each with its undo.
 * @type {WeakMap<object, Map<string, Row>>}
 */
const deletedOn = new WeakMap();

// A game that has just been left is stored a moment after its last view.
const STORING_TIME = 60;

/** @param {View} view */
export function useGames(view) {
  const { client, said, send } = usePage();
  const deleted = deletedOn.get(client) ?? new Map();
  deletedOn.set(client, deleted);
  const [version, setVersion] = useState({});
  const reload = () => setVersion({});
  const [stored, setStored] = useState(storedGames);
  const { games: inFolder, unreadable, whole } = useFolder(view, version);
  const refresh = () => setStored(storedGames());
  useEffect(() => {
    let timer = setTimeout(refresh, STORING_TIME);
    // Another tab may write hundreds of games in a row.
    const refreshSoon = () => {
      clearTimeout(timer);
      timer = setTimeout(refresh, STORING_TIME);
    };
    addEventListener("storage", refreshSoon);
    gamesAdded.addEventListener("change", reload);
    return () => {
      clearTimeout(timer);
      removeEventListener("storage", refreshSoon);
      gamesAdded.removeEventListener("change", reload);
    };
  }, [version]);

  const { kept, rows } = useMemo(() => {
    const kept = gameRows(inFolder, stored).filter(({ id }) => !deleted.has(id));
    return { kept, rows: [...kept, ...deleted.values()].sort((a, b) => b.time - a.time) };
  }, [inFolder, stored]);

  /** @param {"delete-game" | "restore-game"} action @param {Row} row */
  async function inFolderToo(action, { inFolder: file }) {
    return !file || succeeded(await send({ do: action, file }));
  }

  return {
    kept,
    rows,
    unreadable,
    /** Whether the folder's games have all come. */
    listed: whole || !view.folder,
    isDeleted: (/** @type {Row} */ row) => deleted.has(row.id),

    /** @param {Row} row */
    async remove(row) {
      if (!(await inFolderToo("delete-game", row))) return;
      deleted.set(row.id, row);
      row.entries.forEach(deleteEntry);
      refresh();
    },

    /** @param {Row} row */
    async restore(row) {
      if (!(await inFolderToo("restore-game", row))) return;
      if (row.entries.map(restoreEntry).includes(true) || row.inFolder) deleted.delete(row.id);
      else client.tell({ text: said(whyNotStored()), lasting: true });
      if (row.inFolder && !inFolder.some(({ file }) => file === row.inFolder)) reload();
      refresh();
    },
  };
}

/** @type {{games: FolderGame[], unreadable: string[], whole: boolean}} */
const NONE = { games: [], unreadable: [], whole: false };

/** The folder's games, which come a page at a time. @param {View} view @param {unknown} version */
function useFolder(view, version) {
  const { client } = usePage();
  const [found, setFound] = useState(NONE);
  useEffect(() => {
    let start = /** @type {number | null} */ (view.folder ? 0 : null);
    let all = NONE;
    (async () => {
      while (start !== null) {
        const page = (await client.send({ do: "list-games", start }))?.listed;
        if (start === null) return;
        if (!page) return setFound({ ...all, whole: true });
        all = {
          games: [...all.games, ...page.games],
          unreadable: [...all.unreadable, ...page.unreadable],
          whole: page.next === null,
        };
        setFound(all);
        start = page.next;
      }
    })();
    return () => {
      start = null;
    };
  }, [version]);
  return found;
}
