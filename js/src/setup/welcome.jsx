// The start screen's other half: the player's games, and the ways to other screens.

import { useState } from "preact/hooks";
import { usePage } from "../context.js";
import { DailyButton } from "../daily/button.jsx";
import { MyGames } from "../keeping/my-games.jsx";
import { CourseProgress } from "../lessons/course-progress.jsx";
import { OpenDialog } from "../links/open-dialog.jsx";
import { Action, GoTo } from "../parts/button.jsx";
import { StillTree } from "../table/tree.jsx";

/** @param {{view: import("../client/protocol.js").SetupView}} props */
export function Welcome({ view }) {
  const { assets, host, t } = usePage();
  const [opening, setOpening] = useState(false);
  return (
    <div class="bz-welcome">
      {!host.actions && <MyGames view={view} />}
      <div class="bz-cover">
        <StillTree scene={assets.cover} />
      </div>
      <p>{t("setup.welcome")}</p>
      <div class="bz-buttons">
        <GoTo to="lessons" look="bz-accent" />
        <Action action="open-link" glyph="open" withText onClick={() => setOpening(true)} />
        {view.hasGame && <GoTo to="game" />}
      </div>
      <CourseProgress />
      <div class="bz-buttons bz-ways">
        <DailyButton />
        <GoTo to="puzzles" look="bz-quiet" />
        <GoTo to="editor" action="score-a-game" look="bz-quiet" />
        {host.way}
      </div>
      {opening && <OpenDialog onClose={() => setOpening(false)} />}
    </div>
  );
}
