// The list of lessons, with a tick for each that is done.

import { usePage } from "../context.js";
import { stepsToDo } from "../keeping/course.js";
import { readProgress } from "../keeping/lesson-progress.js";
import { Action, flag, GoTo } from "../parts/button.jsx";
import { Dialog } from "../parts/dialog.jsx";
import { Glyph } from "../parts/sprite.jsx";
import { CoachedGameButton } from "./coached-game.jsx";

/** @param {{view: import("../client/protocol.js").LessonView, onClose: () => void}} props */
export function Contents({ view, onClose }) {
  const { t, say, send } = usePage();
  const { contents, at, classRecord } = view;
  const steps = contents.map(({ id }, lesson) => [id, classRecord?.[lesson] ?? []]);
  const progress = classRecord
    ? { done: [], steps: Object.fromEntries(steps), places: {} }
    : readProgress();
  return (
    <Dialog title={t("action.contents")} look="bz-contents" onClose={onClose}>
      <ol>
        {contents.map(({ id, title, steps }, lesson) => {
          const left = stepsToDo(progress, contents, [lesson]);
          const done = steps - left.length;
          return (
            <li key={lesson}>
              <button
                type="button"
                class="bz-option"
                data-lesson={id}
                aria-current={lesson === at[0] || undefined}
                onClick={() => {
                  onClose();
                  send({ do: "open-step", lesson, step: left[0]?.[1] ?? 0 });
                }}
              >
                <span class="bz-tick" data-met={flag(!left.length)}>
                  {!left.length && <Glyph name="check" />}
                </span>
                <span>{t("lesson.title", { n: lesson + 1, title: say(title) })}</span>
                {!left.length && <span class="bz-spoken">{t("lesson.done")}</span>}
                {done > 0 && left.length > 0 && (
                  <span class="bz-small bz-figure">{t("lesson.left", { n: left.length })}</span>
                )}
              </button>
            </li>
          );
        })}
      </ol>
      <div class="bz-buttons">
        <CoachedGameButton view={view} look="bz-accent" />
        {classRecord && <Action action="not-me">{t("seat.somebody-else")}</Action>}
        <GoTo to="puzzles" />
        <GoTo to="editor" />
        <GoTo to="setup" />
      </div>
    </Dialog>
  );
}
