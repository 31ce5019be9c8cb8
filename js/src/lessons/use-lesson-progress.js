// Keeps the learner's progress as they go, and opens a new board where they left off.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { opening, withPlace, withPlaceCaughtUp, withStepDone } from "../keeping/course.js";
import { keepProgress, readProgress } from "../keeping/lesson-progress.js";

/** @param {import("../client/protocol.js").LessonView} view */
export function useLessonProgress(view) {
  const { contents, given, at, solved, resumable, touched, classRecord } = view;
  const { send } = usePage();
  const [progress, setProgress] = useState(readProgress);

  /** Changes the stored progress. It is read afresh each time, since other boards write it too. @param {(now: typeof progress) => typeof progress} change */
  const update = (change) => {
    if (classRecord) return; // the server keeps it, and the browser may be shared
    const now = readProgress();
    const next = change(now);
    if (JSON.stringify(next) !== JSON.stringify(now)) keepProgress(next);
    setProgress(next);
  };
  const markDone = () =>
    update((now) => {
      const next = withStepDone(now, contents, at);
      const isNew = JSON.stringify(next) !== JSON.stringify(now);
      return given && isNew ? withPlaceCaughtUp(next, contents, Date.now()) : next;
    });

  useEffect(() => {
    const [lesson, step] = opening(readProgress(), contents, given);
    if (resumable && `${[lesson, step]}` !== `${at}`)
      send({ do: "open-step", lesson, step, resumed: true });
  }, [resumable, contents[0].id, `${given}`]);

  useLayoutEffect(() => void (solved && markDone()), [solved, `${at}`]);

  // A reload draws every old board again, and that must not move the place.
  const drawn = useRef(false);
  useLayoutEffect(() => {
    if (drawn.current && touched && !given)
      update((now) => withPlace(now, contents, at, Date.now()));
    drawn.current = true;
  }, [touched, `${at}`]);

  return { progress, markDone };
}
