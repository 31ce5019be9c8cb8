// Beside the set-up form: the way to the lessons, and the games that can be resumed.

import { useState } from "preact/hooks";
import { usePage } from "../context.js";
import { downloadGame } from "../files.js";
import { Action, GoTo } from "../parts/button.jsx";
import { OpenButton } from "../parts/open-button.jsx";
import { forgetGame, keepGame, keptGames } from "../storage.js";
import { StillTree } from "../table/tree.jsx";

/** @param {{hasGame: boolean}} props */
export function Welcome({ hasGame }) {
  const { assets, client, t, say, send } = usePage();
  const [kept, setKept] = useState(keptGames);

  /** The game gets a new id, so its old copy goes, once the new one is safe. @param {import("../storage.js").Kept} game */
  const resume = async (game) => {
    const reply = await send({ do: "resume", record: game.record, coached: game.coached === true });
    const { view } = client;
    if (!reply || reply.refusal || reply.error || view.screen !== "game") return;
    if (keepGame({ ...game, id: view.id })) forgetGame(game.id);
  };

  return (
    <div class="bz-welcome">
      {kept.length > 0 && (
        <div class="bz-kept bz-panel">
          <h3 class="bz-label">{t("setup.kept")}</h3>
          <ul>
            {kept.map((game) => (
              <li key={game.id}>
                <button
                  type="button"
                  class="bz-option"
                  data-action="resume-game"
                  onClick={() => resume(game)}
                >
                  <strong class="bz-clip">{t("setup.resume", { title: say(game.title) })}</strong>
                  <span class="bz-clip">
                    {t("game.round", { n: game.round })}
                    {" · "}
                    {new Date(game.time).toLocaleString(t("board.tag"), {
                      month: "short",
                      day: "numeric",
                      hour: "numeric",
                      minute: "numeric",
                    })}
                    {" · "}
                    {game.names.map(say).join(t("board.comma"))}
                  </span>
                </button>
                <Action
                  action="download"
                  glyph="download"
                  onClick={() => downloadGame(game.record)}
                />
                <Action
                  action="forget"
                  glyph="discard"
                  onClick={() => {
                    forgetGame(game.id);
                    setKept(keptGames());
                  }}
                />
              </li>
            ))}
          </ul>
        </div>
      )}
      <div class="bz-cover">
        <StillTree scene={assets.cover} />
      </div>
      <p>{t("setup.welcome")}</p>
      <div class="bz-buttons">
        <GoTo to="lessons" look="bz-accent" />
        <OpenButton />
        {hasGame && <GoTo to="game" />}
      </div>
    </div>
  );
}
