// Beside the set-up form: the way to the lessons, and the games that can be resumed.

import { useState } from "preact/hooks";
import { useBoard } from "../context.js";
import { downloadGame } from "../files.js";
import { Action, GoTo } from "../parts/button.jsx";
import { Opener } from "../parts/opener.jsx";
import { forgetGame, keepGame, keptGames } from "../storage.js";
import { StillTree } from "../table/tree.jsx";

/** @param {{hasTable: boolean}} props */
export function Welcome({ hasTable }) {
  const { kit, link, t, say, send } = useBoard();
  const [kept, setKept] = useState(keptGames);

  /** The game gets a new id, so its old copy goes, once the new one is safe. @param {import("../storage.js").Kept} game */
  const resume = async (game) => {
    const reply = await send({ do: "load", text: game.record, coached: game.coached === true });
    const { view } = link;
    if (!reply || reply.refusal || reply.error || !("id" in view)) return;
    if (keepGame({ ...game, id: String(view.id) })) forgetGame(game.id);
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
        <StillTree json={kit.cover} />
      </div>
      <p>{t("setup.welcome")}</p>
      <div class="bz-buttons">
        <GoTo to="lessons" look="bz-accent" />
        <Opener />
        {hasTable && <GoTo to="table" />}
      </div>
    </div>
  );
}
