// Beside the set-up form: the player's games, and the way to the lessons.

import { useState } from "preact/hooks";
import { usePage } from "../context.js";
import { MyGames } from "../keeping/my-games.jsx";
import { CourseProgress } from "../lessons/course-progress.jsx";
import { OpenLinkDialog } from "../links/open-dialog.jsx";
import { Action, GoTo } from "../parts/button.jsx";
import { OpenButton } from "../parts/open-button.jsx";
import { StillTree } from "../table/tree.jsx";

/** @param {{view: import("../client/protocol.js").SetupView}} props */
export function Welcome({ view }) {
  const { assets, host, t } = usePage();
  const [pasting, setPasting] = useState(false);
  return (
    <div class="bz-welcome">
      <MyGames view={view} />
      <div class="bz-cover">
        <StillTree scene={assets.cover} />
      </div>
      <p>{t("setup.welcome")}</p>
      <div class="bz-buttons">
        <GoTo to="lessons" look="bz-accent" />
        <OpenButton />
        {view.hasGame && <GoTo to="game" />}
      </div>
      <CourseProgress />
      <div class="bz-buttons bz-ways">
        <GoTo to="puzzles" look="bz-quiet" />
        <Action action="score-a-game" look="bz-quiet" sends={{ do: "go", to: "editor" }} />
        <Action action="open-link" look="bz-quiet" onClick={() => setPasting(true)} />
        {host.way}
      </div>
      {pasting && <OpenLinkDialog onClose={() => setPasting(false)} />}
    </div>
  );
}
