// What went wrong: a refusal, an error in the kernel, or a kernel that doesn't answer.

import { useEffect } from "preact/hooks";
import { useBoard } from "../context.js";
import { downloadGame } from "../files.js";
import { isKept } from "../storage.js";
import { Action } from "./button.jsx";

const READING_TIME = 9000;

export function Alerts() {
  const { link, t, say } = useBoard();
  const { notice, health, record } = link;
  useEffect(() => {
    if (!notice || notice.lasting) return;
    const timer = setTimeout(() => link.notice === notice && link.tell(null), READING_TIME);
    return () => clearTimeout(timer);
  }, [link, notice]);

  // A board that opens while other cells still run has no reason to worry anyone.
  const worried = health !== "live" && (health !== "busy" || link.awaited.length > 0);
  const kept = worried && "id" in link.view && isKept(String(link.view.id));
  return (
    <div class="bz-alerts" role="alert">
      {worried && (
        <div class="bz-alert" data-health={health}>
          <span>
            {t(`kernel.${health}`)} {health !== "busy" && kept && t("kernel.kept")}
          </span>
          {record && (
            <Action action="download" glyph="download" onClick={() => downloadGame(record)}>
              {t("action.download")}
            </Action>
          )}
        </div>
      )}
      {notice && !notice.cell && (
        <div class="bz-alert">
          <span>{say(notice.text)}</span>
          <Action action="close" glyph="close" onClick={() => link.tell(null)} />
        </div>
      )}
      {notice?.cell && <span class="bz-spoken">{say(notice.text)}</span>}
    </div>
  );
}
