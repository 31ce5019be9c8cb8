// The log of turns, and the slider that replays them.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { reveal } from "../browser/in-view.js";
import { boardOf } from "../browser/surroundings.js";
import { usePage } from "../context.js";
import { Action } from "../parts/button.jsx";
import { Glaze } from "../parts/glaze.jsx";

/** @import { GameView } from "../client/protocol.js" */

/** @param {{view: GameView}} props */
export function Log({ view }) {
  const { t, say, send } = usePage();
  const turns = view.log ?? [];
  const missing = view.log === null;
  useEffect(() => void (missing && send({ do: "open-log" })), [missing]);
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  const current =
    turns.find((turn) => turn.end >= view.table.ply + Number(view.beforeTurn)) ?? turns.at(-1);
  useLayoutEffect(() => {
    const entry = list.current?.querySelector("[aria-current]");
    // scrollIntoView would scroll the notebook too.
    if (list.current && entry instanceof HTMLElement) {
      list.current.scrollTop = entry.offsetTop - list.current.clientHeight / 2;
    }
  }, [current?.end]);
  useEffect(() => {
    const log = list.current?.parentElement;
    reveal(log && boardOf(log).querySelector(".bz-slider"), log);
  }, []);
  return (
    <div class="bz-log bz-panel">
      <h3 class="bz-label">{t("log.title")}</h3>
      {!missing && !turns.length && <p class="bz-small">{t("log.empty")}</p>}
      <ol ref={list} data-arrows="">
        {turns.map((turn) => (
          <li key={turn.end}>
            <button
              type="button"
              tabIndex={turn === current ? 0 : -1}
              aria-current={turn === current || undefined}
              onClick={() => send({ do: "replay", to: turn.start, before: true })}
            >
              <span class="bz-log-head">
                <Glaze seat={turn.seat} />
                <strong class="bz-clip">{say(view.table.players[turn.seat].name)}</strong>
                <span class="bz-figure">{turn.round}</span>
              </span>
              {say(turn.words)}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** @param {{view: GameView}} props */
export function Slider({ view }) {
  const { client, t, send } = usePage();
  const ends = (view.log ?? []).map((turn) => turn.end);
  // A drag makes many positions. Only one is asked for at a time, and then the latest.
  const wanted = useRef(/** @type {number | null} */ (null));
  const ply = wanted.current ?? view.table.ply;
  /** @param {number} to */
  const go = async (to) => {
    const idle = wanted.current === null;
    wanted.current = to;
    for (let asked = -1; idle && asked !== wanted.current; ) {
      asked = wanted.current;
      await send({ do: "replay", to: asked });
    }
    if (idle) {
      wanted.current = null;
      client.onChange();
    }
  };
  const nextNote = view.noted?.find((noted) => noted > ply);
  const back = () => go(ends.findLast((end) => end < ply) ?? 0);
  const forward = () => go(ends.find((end) => end > ply) ?? view.plies);
  return (
    <div class="bz-slider">
      <Action action="turn-back" glyph="back" off={!ply} onClick={back} />
      <input
        type="range"
        min={0}
        max={view.plies}
        value={ply}
        aria-label={t("replay.slider")}
        aria-valuetext={t("replay.move", { n: ply, all: view.plies })}
        onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
      />
      <Action action="turn-forward" glyph="forward" off={ply === view.plies} onClick={forward} />
      <span class="bz-figure">{t("replay.move", { n: ply, all: view.plies })}</span>
      {Boolean(view.noted?.length) && (
        <Action
          action="next-note"
          off={nextNote === undefined}
          onClick={() => go(nextNote ?? ply)}
        />
      )}
    </div>
  );
}
