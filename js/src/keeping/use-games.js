// The games to list, and deleting one so that it can be brought back.

import { useEffect, useMemo, useState } from "preact/hooks";
import { gamesAdded } from "../browser/opening-files.js";
import { succeeded } from "../client/client.js";
import { usePage } from "../context.js";
import { readEntries, readEntry, removeEntry, whyNotStored } from "./entries.js";
import { levelWithFolder } from "./folder.js";
import { gameRows } from "./rows.js";
import { addGames } from "./stored-games.js";

/** @import { FolderGame, View } from "../client/protocol.js" */
/** @import { Row } from "./rows.js" */

/**
 * Each board's deleted games, by their rows' keys. They stay in its list, each with its undo.
 * @type {WeakMap<object, Map<string, Row>>}
 */
const deletedOn = new WeakMap();

// A game that has just been left is stored a moment after its last view.
const STORING_TIME = 60;

/** @param {View} view */
export function useGames(view) {
  const { client, said, send } = usePage();
  /** @type {Map<string, Row>} */
  const deleted = deletedOn.get(client) ?? new Map();
  deletedOn.set(client, deleted);
  const [version, setVersion] = useState({});
  const reload = () => setVersion({});
  const [stored, setStored] = useState(readEntries);
  const refresh = () => setStored(readEntries());
  const { games: inFolder, unreadable, tables, whole, forget } = useFolder(view, version, refresh);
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
    const kept = gameRows(inFolder, stored);
    // A deleted game is back if it has been played on since.
    const ids = new Set(kept.map(({ id }) => id));
    const gone = [...deleted.values()].filter(({ id }) => !ids.has(id));
    return { kept, rows: [...kept, ...gone].sort((a, b) => b.time - a.time) };
  }, [inFolder, stored]);

  /** @param {"delete-game" | "restore-game"} action @param {Row} row */
  async function inFolderToo(action, { inFolder: file }) {
    return !file || succeeded(await send({ do: action, file }));
  }

  return {
    kept,
    rows,
    unreadable,
    /** Whether friends have links to a game. */
    isShared: (/** @type {Row} */ row) => tables.includes(row.inFolder ?? ""),
    /** Whether the folder's games have all come. */
    listed: whole || !view.folder,
    isDeleted: (/** @type {Row} */ row) => !kept.includes(row),

    /** @param {Row} row */
    async remove(row) {
      if (!(await inFolderToo("delete-game", row))) return;
      // Another board may have moved since the row was drawn.
      const ids = row.entries.map(({ id }) => id);
      const entries = ids.flatMap((id) => readEntry(id) ?? []);
      deleted.set(row.key, { ...row, entries });
      entries.forEach(removeEntry);
      forget(row.inFolder);
      refresh();
    },

    /** @param {Row} row */
    async restore(row) {
      if (!(await inFolderToo("restore-game", row))) return;
      const back = row.entries.map((one) => ({ ...one, origin: /** @type {const} */ ("new") }));
      if (!addGames(back).refused || row.inFolder) deleted.delete(row.key);
      else client.tell({ text: said(whyNotStored()), lasting: true });
      reload();
      refresh();
    },
  };
}

/** @type {{games: FolderGame[], unreadable: string[], tables: string[], whole: boolean}} */
const NONE = { games: [], unreadable: [], tables: [], whole: false };

/** The folder's games, which come a page at a time. @param {View} view @param {unknown} version @param {() => void} onLevelled */
function useFolder(view, version, onLevelled) {
  const { client } = usePage();
  const [found, setFound] = useState(NONE);
  useEffect(() => {
    let isWanted = Boolean(view.folder);
    /** @param {boolean} mayLevel @returns {Promise<void>} */
    async function list(mayLevel) {
      let all = NONE;
      for (let start = 0; isWanted; ) {
        const page = (await client.send({ do: "list-games", start }))?.listed;
        if (!isWanted) return;
        if (!page) return setFound({ ...all, whole: true });
        all = {
          games: [...all.games, ...page.games],
          unreadable: [...all.unreadable, ...page.unreadable],
          tables: [...all.tables, ...page.tables],
          whole: page.next === null,
        };
        if (page.next === null) {
          const hasChanged = mayLevel && (await levelWithFolder(client, { ...page, ...all }));
          onLevelled();
          return hasChanged ? list(false) : setFound(all);
        }
        setFound(all);
        start = page.next;
      }
    }
    list(true);
    return () => {
      isWanted = false;
    };
  }, [version]);
  /** @param {string | null} name */
  const forget = (name) =>
    setFound((all) => ({ ...all, games: all.games.filter(({ file }) => file !== name) }));
  return { ...found, forget };
}
