// One turn to get right, as the puzzles and the practice lay it out: the aim, above the real table.

import { useLayoutEffect } from "preact/hooks";
import { usePage } from "../context.js";
import { markSolved } from "../keeping/solved.js";
import { Action } from "../parts/button.jsx";
import { Table } from "../table/table.jsx";
import { Teaching } from "../table/teaching.js";

/** @import { ComponentChildren } from "preact" */
/** @import { PracticeView, PuzzleView } from "../client/protocol.js" */

const AS_A_PUZZLE = { hide: [], puzzle: true };

/**
 * @param {object} props
 * @param {PuzzleView | PracticeView} props.view
 * @param {ComponentChildren} props.aim
 * @param {string[]} [props.show] The parts of the table to draw, if not all.
 * @param {(text: string) => string} [props.praise] Wraps the verdict on a turn that passes.
 * @param {ComponentChildren} props.next The way on, once the turn is solved or shown.
 * @param {() => void} [props.onSkip]
 */
export function OneTurn({ view, aim, show, praise = String, next, onSkip }) {
  const { t, say } = usePage();
  const { id, verdict, shown, solved } = view;
  useLayoutEffect(() => void (solved && markSolved(id)), [solved, id]);

  const prompt = () => {
    if (view.pointer) return { text: t("lesson.showing"), tone: "calm" };
    if (!verdict) return null;
    const text = say(verdict.text);
    if (!verdict.passed)
      return { text, tone: "bad", buttons: <Action action="retry" look="bz-primary bz-next" /> };
    const own = shown && <Action key="own" action="try-it" sends={{ do: "retry" }} />;
    return { text: praise(text), tone: "good", buttons: [own, next] };
  };

  return (
    <Teaching.Provider value={AS_A_PUZZLE}>
      <div class="bz-teaching bz-task bz-one-turn">
        <p role="status">{aim}</p>
        <div class="bz-buttons">
          <Action action="start-over" look="bz-quiet" off={!view.begun} sends={{ do: "retry" }} />
          <Action action="show-me" look="bz-quiet">
            {t("action.answer")}
          </Action>
          {onSkip && <Action action="skip" look="bz-quiet" onClick={onSkip} />}
        </div>
      </div>
      <Table
        key={id}
        view={view}
        show={show}
        tabbed
        pointer={view.pointer}
        marks={verdict?.cells}
        prompt={prompt()}
      />
    </Teaching.Provider>
  );
}
