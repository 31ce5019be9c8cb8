// Pure functions that work out the figures of My progress from the kept games.

/** @import { Person, ReviewSummary } from "../client/protocol.js" */
/** @import { Row } from "../keeping/rows.js" */

/** @typedef {Person & {row: Row, player: string, kind: string}} Result One person's result in one game. */
/** @typedef {{id: string, ply: number, round: number, kind: string, cost: number, loss: number, chanceLost: number, result: Result}} CostlyTurn */

/** @param {unknown} rows @param {string[]} types */
const areRows = (rows, types) =>
  Array.isArray(rows) &&
  rows.every((row) => Array.isArray(row) && types.every((type, at) => hasType(row[at], type)));

/** @param {unknown} value @param {string} type */
const hasType = (value, type) =>
  type === "number" ? Number.isFinite(value) : typeof value === type;

/** @param {ReviewSummary} review */
const isReview = ({ lost, kinds, costliest }) =>
  Number.isFinite(lost) &&
  areRows(kinds, ["string", "number", "number"]) &&
  areRows(costliest, ["string", "number", "number", "string", "number", "number", "number"]);

/** @type {ReviewSummary["version"]} */
const REVIEW_VERSION = 3;

/** A review by an older analysis stays on show until it has been made again. @param {Person} person */
export const needsReview = ({ review }) => !(review && review.version >= REVIEW_VERSION);

/** @param {Person} person */
const isPerson = ({ seat, name, score }) =>
  Number.isInteger(seat) && Number.isInteger(score) && (name === null || typeof name === "string");

/** The valid parts of stored results. The rest is worked out again. @param {unknown} stored @returns {Person[] | null} */
export function checkedPeople(stored) {
  if (!Array.isArray(stored) || !stored.every((one) => isPerson(Object(one)))) return null;
  return stored.map((one) => (isReview(Object(one.review)) ? one : { ...one, review: null }));
}

/**
 * A name is one player, however it was typed. With no name, the only person in a game is the
 * board's owner, and where people shared a game there is only the seat to go by. Nothing says who
 * played an unnamed game that was finished elsewhere.
 * @param {Row} row @param {Person[]} people @returns {Result[]}
 */
export const resultsIn = (row, people) =>
  people.map((person) => {
    const name = person.name?.normalize("NFKC").trim().toLowerCase();
    const unnamed = row.foreign ? "stranger" : people.length > 1 ? `seat ${person.seat}` : "owner";
    const player = name ? `name ${name}` : unnamed;
    return { ...person, row, player, kind: row.title.en };
  });

/** Drops those whose field repeats an earlier one's. @template T @param {T[]} all @param {keyof T} field */
export function distinct(all, field) {
  const seen = new Set();
  return all.filter((one) => !seen.has(one[field]) && seen.add(one[field]));
}

/** The player to show first: of those in this browser's latest game, the one with the most games. @param {Result[]} results Newest first. */
export function likeliestPlayer(results) {
  /** @param {Result} one */
  const games = (one) => results.filter(({ player }) => player === one.player).length;
  const newest = results.find(({ row }) => !row.foreign) ?? results[0];
  const latest = results.filter(({ row }) => row === newest.row);
  return latest.sort((a, b) => games(b) - games(a))[0]?.player;
}

/** @param {number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The running mean of the last `span` values, from the first value that has enough before it. @param {number[]} values @param {number} span */
export const runningMeans = (values, span) =>
  values.slice(span - 1).map((_, start) => mean(values.slice(start, start + span)));

/** The kinds of mistake, the commonest first. @param {Result[]} results */
export function kindsOfMistake(results) {
  /** @type {Map<string, {kind: string, n: number, lost: number}>} */
  const kinds = new Map();
  for (const [kind, n, lost] of results.flatMap(({ review }) => review?.kinds ?? [])) {
    const known = kinds.get(kind) ?? { n: 0, lost: 0 };
    kinds.set(kind, { kind, n: known.n + n, lost: known.lost + lost });
  }
  return [...kinds.values()].sort((a, b) => b.n - a.n || b.lost - a.lost);
}

/** The turns to practise, the worst first. A position that came up in two games counts once. @param {Result[]} results @returns {CostlyTurn[]} */
export function costlyTurns(results) {
  const turns = results.flatMap((result) =>
    (result.review?.costliest ?? []).map(([id, ply, round, kind, cost, loss, chanceLost]) => {
      return { id, ply, round, kind, cost, loss, chanceLost, result };
    }),
  );
  turns.sort((a, b) => b.cost - a.cost);
  return distinct(turns, "id");
}

/** Round ends for an axis that holds these values. @param {number} low @param {number} high @returns {[number, number]} */
export function axisFor(low, high) {
  const step = high - low > 100 ? 20 : 10;
  const from = Math.floor(low / step) * step;
  return [from, Math.max(Math.ceil(high / step) * step, from + step)];
}
