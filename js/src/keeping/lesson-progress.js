// A learner's progress in the lessons: the steps and lessons done, and where to open next time.

import { askToPersist, parsed, read, write } from "../browser/storage.js";

/** @typedef {[lesson: string, step: number, time: number]} Place Steps count from 0. */
/**
 * @typedef {object} Progress
 * @property {string[]} done The ids of the lessons that are done, and those of `solved.js`.
 * @property {Record<string, number[]>} steps The steps that the learner has done, by lesson.
 * @property {Record<string, Place>} places Where each course opens, by its first lesson's id.
 */

const KEY = "bonsai-widget:lessons";
const MOST_STEPS = 200;

/** The progress that the browser has refused to store. It lasts as long as the page. @type {Progress | null} */
let unstored = null;

/** @returns {Progress} */
export const readProgress = () => merged(checked(read(KEY)), checked(unstored));

/** @param {Progress} progress */
export function keepProgress(progress) {
  unstored = write(KEY, progress) ? null : progress;
  if (progress.done.length) askToPersist();
}

/** Takes in progress that was kept elsewhere, as JSON. Whatever is spoilt is left out. @param {string} text */
export function mergeProgress(text) {
  const own = readProgress();
  const all = merged(own, checked(parsed(text)));
  if (JSON.stringify(all) !== JSON.stringify(own)) keepProgress(all);
}

/** @param {Progress} progress @param {string} lesson */
export const stepsDone = ({ steps }, lesson) => (Object.hasOwn(steps, lesson) ? steps[lesson] : []);

/** @param {Progress} progress @param {string} course */
export const placeIn = ({ places }, course) =>
  Object.hasOwn(places, course) ? places[course] : null;

/** @param {Progress} progress @param {string} course @param {Place} place @returns {Progress} */
export function withPlaceIn(progress, course, [id, step, time]) {
  // The new place must be later than the old one, even if that came from a clock which is ahead.
  const after = Math.max(time, (placeIn(progress, course)?.[2] ?? 0) + 1);
  return { ...progress, places: { ...progress.places, [course]: [id, step, after] } };
}

/** Merges two records of progress: all that is done in either, and the newer place. @param {Progress} a @param {Progress} b @returns {Progress} */
export function merged(a, b) {
  const lessons = Object.keys({ ...a.steps, ...b.steps });
  const places = [...Object.entries(b.places), ...Object.entries(a.places)];
  return {
    done: united(a.done, b.done).sort(),
    steps: Object.fromEntries(
      lessons
        .sort()
        .map((id) => [id, united(stepsDone(a, id), stepsDone(b, id)).sort((x, y) => x - y)]),
    ),
    places: Object.fromEntries(places.sort(([, x], [, y]) => x[2] - y[2])),
  };
}

/** @template T @param {T[]} a @param {T[]} b */
const united = (a, b) => [...new Set([...a, ...b])];

/** @param {unknown} value @returns {unknown[]} */
const listed = (value) => (Array.isArray(value) ? value : []);

/** @param {unknown} value @returns {value is number} */
const isStep = (value) =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) < MOST_STEPS;

/** The valid parts of the stored progress. @param {unknown} stored @returns {Progress} */
function checked(stored) {
  const { done, steps, places } = Object(stored);
  /** @type {[string, Place][]} */
  const sound = [];
  for (const [course, place] of Object.entries(Object(places))) {
    const [id, step, time] = listed(place);
    if (typeof id === "string")
      sound.push([course, [id, isStep(step) ? step : 0, Number(time) || 0]]);
  }
  return {
    done: listed(done).filter((id) => typeof id === "string"),
    steps: Object.fromEntries(
      steps
        ? Object.entries(steps).map(([id, numbers]) => [id, listed(numbers).filter(isStep)])
        : // The first release kept no steps. Its learners had passed those before their place.
          sound.map(([, [id, step]]) => [id, [...Array(step).keys()]]),
    ),
    places: Object.fromEntries(sound),
  };
}
