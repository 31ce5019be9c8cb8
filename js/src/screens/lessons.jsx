// The lessons: a step's text above the real table.

import { useEffect, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { keepProgress, readProgress } from "../keeping/progress.js";
import { Action, flag, GoTo } from "../parts/button.jsx";
import { Dialog } from "../parts/dialog.jsx";
import { Header } from "../parts/header.jsx";
import { Glyph } from "../parts/sprite.jsx";
import { Table } from "../table/table.jsx";

/** @import { LessonView } from "../client/protocol.js" */

/** @param {{view: LessonView}} props */
export function LessonScreen({ view }) {
  const { t, say, send } = usePage();
  const { contents, at, verdict, text, show, pointer, showing } = view;
  const [lesson, step] = at;
  const [listed, setListed] = useState(false);
  /** @param {number} lesson @param {number} step */
  const open = (lesson, step) => send({ do: "open-step", lesson, step });
  const done = useProgress(view, open);

  const { title, steps } = contents[lesson];
  const lastStep = step + 1 === steps;
  const finished = lastStep && lesson + 1 === contents.length;
  const back = () =>
    step ? open(lesson, step - 1) : open(lesson - 1, contents[lesson - 1].steps - 1);
  const next = finished ? (
    <Action action="first-game" look="bz-primary bz-next" />
  ) : (
    <Action
      action="next"
      look="bz-primary bz-next"
      onClick={() => (lastStep ? open(lesson + 1, 0) : open(lesson, step + 1))}
    >
      {t(lastStep ? "lesson.next" : "action.next")}
    </Action>
  );
  const retry = (
    <Action action="retry" look="bz-primary bz-next" onClick={() => open(lesson, step)} />
  );
  const prompt = verdict
    ? {
        text: say(verdict.text),
        tone: verdict.passed ? "good" : "bad",
        buttons: verdict.passed ? next : retry,
      }
    : showing
      ? { text: t("lesson.showing"), tone: "calm" }
      : null;

  return (
    <>
      <Header
        title={t("lesson.title", { n: lesson + 1, title: say(title) })}
        aside={<span class="bz-round">{t("lesson.step", { n: step + 1, all: steps })}</span>}
      >
        <Action action="undo" glyph="undo" off={!view.canUndo} />
        <Action action="contents" glyph="log" look="bz-quiet" onClick={() => setListed(true)}>
          {t("action.contents")}
        </Action>
        {view.hasGame && <GoTo to="game" look="bz-quiet" />}
      </Header>
      <div class="bz-teaching">
        <p role="status">{say(text)}</p>
        <div class="bz-buttons">
          <Action action="back" look="bz-quiet" off={!lesson && !step} onClick={back} />
          <Action
            action="start-over"
            look="bz-quiet"
            off={!view.table.ply}
            onClick={() => open(lesson, step)}
          />
          <Action action="show-me" look="bz-quiet" />
        </div>
      </div>
      <Table
        key={`${at}`}
        view={view}
        show={show}
        pointer={pointer}
        marks={verdict?.cells}
        prompt={prompt}
      />
      {listed && (
        <Dialog title={t("action.contents")} look="bz-contents" onClose={() => setListed(false)}>
          <ol>
            {contents.map((one, number) => (
              <li key={number}>
                <button
                  type="button"
                  class="bz-option"
                  data-lesson={one.id}
                  aria-current={number === lesson || undefined}
                  onClick={() => {
                    setListed(false);
                    open(number, 0);
                  }}
                >
                  <span class="bz-tick" data-met={flag(done.includes(one.id))}>
                    {done.includes(one.id) && <Glyph name="check" />}
                  </span>
                  <span>{t("lesson.title", { n: number + 1, title: say(one.title) })}</span>
                  {done.includes(one.id) && <span class="bz-spoken">{t("lesson.done")}</span>}
                </button>
              </li>
            ))}
          </ol>
          <div class="bz-buttons">
            <Action action="first-game" look="bz-accent" />
            <GoTo to="sandbox" />
            <GoTo to="setup" />
          </div>
        </Dialog>
      )}
    </>
  );
}

/**
 * Keeps the learner's place in the browser, and goes back to it under a new kernel.
 * @param {LessonView} view @param {(lesson: number, step: number) => unknown} open
 * @returns {string[]} The ids of the lessons that are done.
 */
function useProgress({ contents, at, verdict, resumable, touched }, open) {
  const [done, setDone] = useState(() => readProgress().done);
  const { id, steps } = contents[at[0]];
  const course = contents[0].id;
  const completed = Boolean(verdict?.passed) && at[1] + 1 === steps;
  useEffect(() => {
    const progress = readProgress();
    const place = progress.places?.[course];
    if (resumable && Array.isArray(place)) {
      const lesson = contents.findIndex((one) => one.id === place[0]);
      const step = Number.isInteger(place[1]) ? place[1] : 0;
      if (lesson >= 0) open(lesson, step >= 0 && step < contents[lesson].steps ? step : 0);
    }
    if (!touched) return;
    const all = [...new Set([...done, ...progress.done, ...(completed ? [id] : [])])];
    keepProgress({
      ...progress,
      done: all,
      places: { ...progress.places, [course]: [id, at[1], Date.now()] },
    });
    setDone(all);
  }, [id, at[1], completed, resumable, touched]);
  return done;
}
