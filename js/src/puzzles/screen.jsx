// The puzzles.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { keepLastPuzzle, lastPuzzle, solvedIds } from "../keeping/solved.js";
import { Action } from "../parts/button.jsx";
import { Header } from "../parts/header.jsx";
import { Glyph } from "../parts/sprite.jsx";
import { PuzzleContents } from "./contents.jsx";
import { OneTurn } from "./one-turn.jsx";
import { firstUnsolved, following, inOrder } from "./order.js";

/** @import { PuzzleView } from "../client/protocol.js" */

/** @param {{view: PuzzleView}} props */
export function PuzzleScreen({ view }) {
  const { t, say, send } = usePage();
  const { sets, id, theme, tally } = view;
  const [listed, setListed] = useState(false);
  usePlace(view);
  const set = sets.find(({ ids }) => ids.includes(id)) ?? sets[0];
  const place = { grade: t(`grade.${set.grade}`), n: set.ids.indexOf(id) + 1, all: set.ids.length };
  const goOn = () =>
    send({ do: "open-puzzle", id: following(inOrder(sets, theme), solvedIds(), id), theme });

  return (
    <>
      <Header
        title={t(`theme.${set.theme}`)}
        aside={
          <span class="bz-round bz-puzzle-place" data-puzzle={id}>
            {t("puzzle.place", place)}
            {(view.solved || solvedIds().has(id)) && (
              <span class="bz-tick" data-met="" role="img" aria-label={t("puzzle.done")}>
                <Glyph name="check" />
              </span>
            )}
          </span>
        }
      >
        <Action action="undo" glyph="undo" off={!view.canUndo} />
        <Action
          action="all-puzzles"
          glyph="log"
          look="bz-quiet"
          withText
          onClick={() => setListed(true)}
        />
      </Header>
      <OneTurn
        view={view}
        aim={
          <>
            {say(view.aim)}{" "}
            {tally && (
              <span class="bz-tally">{t("puzzle.tally", { have: tally[0], need: tally[1] })}</span>
            )}
          </>
        }
        show={view.show}
        praise={(moral) => t(view.shown ? "puzzle.shown" : "puzzle.solved", { moral })}
        next={
          <Action key="next" action="next" look="bz-primary bz-next" onClick={goOn}>
            {t("action.next-puzzle")}
          </Action>
        }
        onSkip={goOn}
      />
      {listed && <PuzzleContents view={view} onClose={() => setListed(false)} />}
    </>
  );
}

/** A new board opens on an unsolved puzzle, from where the player left off. @param {PuzzleView} view */
function usePlace({ sets, id, theme, given, resumable, begun }) {
  const { send } = usePage();
  useEffect(() => {
    const ids = inOrder(sets, theme);
    const from = Math.max(ids.indexOf((!given && lastPuzzle()) || id), 0);
    const wanted = firstUnsolved(ids, solvedIds(), from);
    if (resumable && wanted !== id) send({ do: "open-puzzle", id: wanted, theme, resumed: true });
  }, [resumable]);

  // A reload draws every old board again, and that must not move the place.
  const drawn = useRef(false);
  useLayoutEffect(() => {
    if (drawn.current && !given) keepLastPuzzle(id);
    drawn.current = true;
  }, [id, begun]);
}
