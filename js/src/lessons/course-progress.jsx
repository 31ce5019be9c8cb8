// The start screen's row of dots, which shows how far the learner is. A newcomer sees nothing.

import { usePage } from "../context.js";
import { readProgress, stepsDone } from "../keeping/lesson-progress.js";

export function CourseProgress() {
  const { assets, t } = usePage();
  const progress = readProgress();
  const states = assets.lessons.map((id) =>
    progress.done.includes(id) ? "done" : stepsDone(progress, id).length ? "begun" : undefined,
  );
  if (!states.some(Boolean)) return null;
  const n = states.filter((state) => state === "done").length;
  return (
    <div class="bz-course bz-small">
      <span aria-hidden="true">
        {states.map((state, lesson) => (
          <span key={lesson} data-state={state} />
        ))}
      </span>
      {t("lesson.progress", { n, all: states.length })}
    </div>
  );
}
