// What a server tells a visitor on any screen: of another device, or of a table that waits.

import { useEffect } from "preact/hooks";
import { usePage } from "../context.js";
import { Action } from "../parts/button.jsx";

/** @param {{news: import("../client/protocol.js").News}} props */
export function NewsAlerts({ news: { asking, yourTurn, newcomer, learner } }) {
  const { t, say } = usePage();
  useEffect(() => {
    if (!yourTurn) return;
    document.title = `${t("company.your-turn")} · ${t("board.name")}`;
    return () => {
      document.title = t("board.name");
    };
  }, [yourTurn]);

  /** @param {string} text @param {import("preact").ComponentChildren[]} buttons */
  const alert = (text, ...buttons) => (
    <div class="bz-alert bz-news" data-good>
      <span>{text}</span>
      <span class="bz-buttons">{buttons}</span>
    </div>
  );
  /** @param {string} action @param {import("../client/protocol.js").Action} sends @param {string} [look] */
  const button = (action, sends, look) => (
    <Action key={action} action={action} sends={sends} look={look} />
  );
  if (asking) {
    const { name, code } = asking;
    return alert(
      t("seat.asks", { name: say(name), code }),
      button("turn-away", { do: "answer-device", code, allowed: false }),
      button("let-in", { do: "answer-device", code, allowed: true }, "bz-primary"),
    );
  }
  if (newcomer)
    return alert(
      t("seat.newcomer"),
      button("shut-out", { do: "settle-newcomer", welcome: false }),
      button("that-was-me", { do: "settle-newcomer", welcome: true }, "bz-primary"),
    );
  if (learner)
    return alert(
      t("seat.welcome-back", { name: say(learner) }),
      button("not-me", { do: "not-me" }),
      button("its-me", { do: "its-me" }, "bz-primary"),
    );
  if (!yourTurn) return null;
  return alert(t("seat.your-turn"), button("to-table", { do: "go", to: "game" }, "bz-primary"));
}
