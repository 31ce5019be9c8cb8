// Where a board of lessons opens, and what it adds to the learner's progress. All of it is pure.

import { merged, placeIn, stepsDone, withPlaceIn } from "./lesson-progress.js";

/** @import { Progress } from "./lesson-progress.js" */
/** @typedef {{id: string, steps: number}[]} Contents */
/** @typedef {[lesson: number, step: number]} At Both count from 0. */

/** @param {Progress} progress @param {Contents} contents @param {At} at */
function isDone(progress, contents, [lesson, step]) {
  const { id } = contents[lesson];
  return progress.done.includes(id) || stepsDone(progress, id).includes(step);
}

/** The steps of these lessons that are not done, in order. @param {Progress} progress @param {Contents} contents @param {number[]} lessons */
export function stepsToDo(progress, contents, lessons = [...contents.keys()]) {
  /** @param {number} lesson @returns {At[]} */
  const stepsOf = (lesson) =>
    [...Array(contents[lesson].steps).keys()].map((step) => [lesson, step]);
  return lessons.flatMap(stepsOf).filter((at) => !isDone(progress, contents, at));
}

/** @param {Progress} progress @param {Contents} contents @returns {At | null} */
export function savedPlace(progress, contents) {
  const [id, step = 0] = placeIn(progress, contents[0].id) ?? [];
  const lesson = contents.findIndex((one) => one.id === id);
  return lesson < 0 ? null : [lesson, step < contents[lesson].steps ? step : 0];
}

/** @param {Progress} progress @param {Contents} contents @param {number[] | null} given The lessons that the board was opened on, if any. @returns {At} */
export function opening(progress, contents, given) {
  const place = savedPlace(progress, contents);
  if (place && (!given || given.includes(place[0]))) return place;
  return stepsToDo(progress, contents, given ?? undefined)[0] ?? [given?.[0] ?? 0, 0];
}

/** @param {Progress} progress @param {Contents} contents @param {At} at @param {number} time @returns {Progress} */
export function withPlace(progress, contents, [lesson, step], time) {
  return withPlaceIn(progress, contents[0].id, [contents[lesson].id, step, time]);
}

/** Marks a step as done, and its lesson too if no other step is left. @param {Progress} progress @param {Contents} contents @param {At} at @returns {Progress} */
export function withStepDone(progress, contents, [lesson, step]) {
  const { id } = contents[lesson];
  const next = merged(progress, { done: [], steps: { [id]: [step] }, places: {} });
  const complete = !stepsToDo(next, contents, [lesson]).length;
  return complete ? merged(next, { done: [id], steps: {}, places: {} }) : next;
}

/**
 * A board that was opened on given lessons moves the saved place only when the step there is done,
 * and then to the next step to do.
 * @param {Progress} progress @param {Contents} contents @param {number} time @returns {Progress}
 */
export function withPlaceCaughtUp(progress, contents, time) {
  const place = savedPlace(progress, contents);
  if (!place || !isDone(progress, contents, place)) return progress;
  const next = stepsToDo(progress, contents).find((at) => isBefore(place, at));
  return next ? withPlace(progress, contents, next, time) : progress;
}

/** @param {At} a @param {At} b */
export const isBefore = (a, b) => (a[0] - b[0] || a[1] - b[1]) < 0;
