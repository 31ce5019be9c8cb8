// On the start screen: the way to today's deal, or back to its result.

import { usePage } from "../context.js";
import { openLink } from "../links/opening.js";
import { Action } from "../parts/button.jsx";
import { resultOf, today } from "./days.js";
import { resumeDay } from "./opening.js";

export function DailyButton() {
  const { client, t, send } = usePage();
  const result = resultOf(today());
  const open = () => {
    const finished = resumeDay(client.view, today(), true);
    const begun = resumeDay(client.view, today(), false);
    return finished && !begun ? send(finished) : openLink(client, "#daily");
  };
  return (
    <Action action="daily" look="bz-quiet" onClick={open}>
      {result ? t("daily.played", { n: result.score }) : t("action.daily")}
    </Action>
  );
}
