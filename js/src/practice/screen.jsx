// One's own costliest turns, to play again.

import { usePage } from "../context.js";
import { Action, GoTo } from "../parts/button.jsx";
import { Header } from "../parts/header.jsx";
import { OneTurn } from "../puzzles/one-turn.jsx";

/** @param {{view: import("../client/protocol.js").PracticeView}} props */
export function PracticeScreen({ view }) {
  const { t, say, send } = usePage();
  const { number, count, round, played, cost, stamp } = view;
  const told = t("practice.played", { n: round, words: say(played) });
  const hasMore = number + 1 < count;
  const goOn = () => send(hasMore ? { do: "next-turn", stamp } : { do: "go", to: "my-progress" });
  return (
    <>
      <Header
        title={t("practice.title")}
        aside={<span class="bz-round">{t("practice.place", { n: number + 1, all: count })}</span>}
      >
        <Action action="undo" glyph="undo" off={!view.canUndo} />
        <GoTo to="my-progress" glyph="charts" look="bz-quiet">
          {t("my-progress.title")}
        </GoTo>
      </Header>
      <OneTurn
        view={view}
        aim={cost ? t("practice.aim", { played: told, cost: say(cost) }) : told}
        next={
          <Action key="next" action="next" look="bz-primary bz-next" onClick={goOn}>
            {t(hasMore ? "action.next" : "my-progress.title")}
          </Action>
        }
        onSkip={hasMore ? goOn : undefined}
      />
    </>
  );
}
