// What went wrong: a refusal, an error, a host that doesn't answer, or a click that was lost.

import { useEffect, useRef } from "preact/hooks";
import { useAlertsInView } from "../browser/in-view.js";
import { downloadGame, playersOf } from "../browser/saving-files.js";
import { usePage } from "../context.js";
import { storedId } from "../keeping/stored-games.js";
import { NewsAlerts } from "../together/news.jsx";
import { Action, flag } from "./button.jsx";

const READING_TIME = 9000;

/** Whether to offer a reload. A socket reconnects by itself, and a reload with its server down would lose the page. @param {string} line @param {string} health */
const needsReload = (line, health) => line === "worker" && health !== "busy";

/** @param {string} text @param {() => void} onClose @param {object} [attributes] */
const closable = (text, onClose, attributes) => (
  <div class="bz-alert" {...attributes}>
    <span>{text}</span>
    <Action action="close" glyph="close" onClick={onClose} />
  </div>
);

/** @param {{view: import("../client/protocol.js").View}} props */
export function Alerts({ view }) {
  const page = usePage();
  const { client, t, say } = page;
  const { notice, health, lost, fault } = client;
  const game = view.screen === "game" ? view : null;
  const record = game?.record;
  useEffect(() => {
    if (!notice || notice.lasting) return;
    const timer = setTimeout(() => client.notice === notice && client.tell(null), READING_TIME);
    return () => clearTimeout(timer);
  }, [client, notice]);

  // A kernel that is busy with other cells is mentioned only once a click is waiting for it.
  const troubled = health !== "live" && (health !== "busy" || client.awaited.length > 0);
  const kept = troubled && game?.kept && storedId(game.id);
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useAlertsInView(box, client, (!notice?.cell && notice) || fault || lost || (troubled && health));
  return (
    <div ref={box} class="bz-alerts" role="alert">
      {troubled && (
        <div class="bz-alert" data-health={health}>
          <span>
            {t(`${client.line}.${health}`)} {health !== "busy" && kept && t(`${client.line}.kept`)}
          </span>
          {needsReload(client.line, health) && (
            <Action action="reload" onClick={() => location.reload()} />
          )}
          {record && (
            <Action
              action="download"
              glyph="download"
              withText
              onClick={() => downloadGame(page, record, playersOf(game).map(say))}
            />
          )}
        </div>
      )}
      {lost && closable(t(`board.${lost}`), () => client.dismiss("lost"), { "data-lost": lost })}
      {fault && closable(t("board.fault", { error: fault }), () => client.dismiss("fault"))}
      {view.news && <NewsAlerts news={view.news} />}
      {notice &&
        !notice.cell &&
        closable(say(notice.text), () => client.tell(null), { "data-good": flag(notice.good) })}
      {notice?.cell && <span class="bz-spoken">{say(notice.text)}</span>}
    </div>
  );
}
