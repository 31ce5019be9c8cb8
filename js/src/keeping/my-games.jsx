// The list of a player's games, finished or not.

import { useState } from "preact/hooks";
import { useOneStop } from "../browser/one-stop.js";
import { downloadGame } from "../browser/saving-files.js";
import { usePage } from "../context.js";
import { Action, flag, GoTo } from "../parts/button.jsx";
import { Dialog } from "../parts/dialog.jsx";
import { Confirm } from "../together/confirm.jsx";
import { keepsMoreThanGames } from "./backup.js";
import { DownloadAll, StorageRisk } from "./backup-controls.jsx";
import { storageRisk } from "./risks.js";
import { resumeAction } from "./rows.js";
import { useGames } from "./use-games.js";

/** @import { SetupView } from "../client/protocol.js" */
/** @import { Row } from "./rows.js" */

const AT_A_TIME = 40;

/** The list of games. A newcomer has none, and nothing is drawn. @param {{view: SetupView}} props */
export function MyGames({ view }) {
  const { t } = usePage();
  const games = useGames(view);
  const [count, setCount] = useState(AT_A_TIME);
  const oneStop = useOneStop();
  const { kept, rows, unreadable } = games;
  const hasMore = keepsMoreThanGames();
  const keepsNothing = !view.folder && storageRisk() === "blocked";
  if (!rows.length && !unreadable.length && !hasMore && !keepsNothing) return null;
  return (
    <div class="bz-my-games bz-panel">
      <div class="bz-list-head">
        <h3 class="bz-label">{t("games.title", { n: kept.length })}</h3>
        {kept.some(({ result }) => result) && (
          <GoTo to="my-progress" glyph="charts" look="bz-quiet" />
        )}
        <DownloadAll rows={kept} off={!games.listed || !(kept.length || hasMore)} />
      </div>
      <StorageRisk rows={kept} hasFolder={Boolean(view.folder)} />
      <ul {...oneStop}>
        {rows.slice(0, count).map((row) => (
          <GameRow key={row.key} row={row} games={games} />
        ))}
        {rows.length > count && (
          <li>
            <Action action="more-games" look="bz-quiet" onClick={() => setCount(2 * count)}>
              {t("games.more", { n: rows.length - count })}
            </Action>
          </li>
        )}
        {unreadable.length > 0 && (
          <li class="bz-small">
            {t("games.unreadable", {
              n: unreadable.length,
              names: unreadable.slice(0, 3).join(t("board.comma")),
            })}
          </li>
        )}
      </ul>
    </div>
  );
}

/** @param {{row: Row, games: ReturnType<typeof useGames>}} props */
function GameRow({ row, games }) {
  const page = usePage();
  const { t, say, date, send } = page;
  const { inFolder: file, entries, result, names } = row;
  const [asking, ask] = useState(false);
  const gone = games.isDeleted(row);
  const title = row.coached ? t("game.coached") : say(row.title);
  const time = new Date(row.time);
  const open = () => send(resumeAction(row));
  const remove = () => (games.isShared(row) ? ask(true) : games.remove(row));
  const download = async () => {
    const record = file ? (await send({ do: "read-game", file }))?.record : entries[0].record;
    if (record) downloadGame(page, record, names.map(say), time);
  };
  // A deleted game keeps its row and its size, so the second half of a double click hits no other.
  return (
    <li data-deleted={flag(gone)}>
      <button
        type="button"
        class="bz-option"
        data-action={gone ? "restore-game" : result ? "open-game" : "resume-game"}
        onClick={gone ? () => games.restore(row) : open}
      >
        <span class="bz-game-summary">
          <strong>{result ? say(result) : t("games.resume", { n: row.round })}</strong>
          <span class="bz-game-names">{names.map(say).join(t("board.comma"))}</span>
          <span class="bz-small">{`${title} · ${date(row.time)}`}</span>
        </span>
        {gone && (
          <span class="bz-game-deleted" role="status">
            {t("games.deleted")} <strong>{t("action.undo")}</strong>
          </span>
        )}
      </button>
      <span class="bz-game-tools">
        {!gone && <Action action="download" glyph="download" onClick={download} />}
        {!gone && <Action action="forget" glyph="discard" onClick={remove} />}
      </span>
      {asking && (
        <Dialog title={t("action.forget")} look="bz-seats" onClose={() => ask(false)}>
          <Confirm
            text={t("company.confirm-delete")}
            label={t("action.forget")}
            onConfirm={() => {
              ask(false);
              games.remove(row);
            }}
            onCancel={() => ask(false)}
          />
        </Dialog>
      )}
    </li>
  );
}
