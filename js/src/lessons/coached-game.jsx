// The button that opens the unfinished coached game, or starts a new one.

import { usePage } from "../context.js";
import { resumeAction } from "../keeping/rows.js";
import { useGames } from "../keeping/use-games.js";
import { Action } from "../parts/button.jsx";

/** @param {{view: import("../client/protocol.js").LessonView, look: string, before?: () => void}} props */
export function CoachedGameButton({ view, look, before }) {
  const { host, t, send } = usePage();
  const { kept } = useGames(view);
  // A server's guest has one game, which the server keeps.
  const isGuest = host.server?.isGuest;
  const running = !isGuest && kept.find(({ coached, result }) => coached && !result);
  const label = running || view.coaching ? "lesson.resume-coached" : "action.first-game";
  const go = () => {
    before?.();
    send(running ? resumeAction(running) : { do: "first-game" });
  };
  return (
    <Action action="first-game" look={look} onClick={go}>
      {t(isGuest && view.hasGame ? "action.to-game" : label)}
    </Action>
  );
}
