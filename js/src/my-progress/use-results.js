// The results of the kept games. What is missing is asked of the session a little at a time, and kept.

import { useEffect, useMemo, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { storePeople } from "../keeping/entries.js";
import { useGames } from "../keeping/use-games.js";
import { checkedPeople, needsReview, resultsIn } from "./figures.js";

/** @import { GameSource, Person, View } from "../client/protocol.js" */
/** @import { Row } from "../keeping/rows.js" */
/** @import { Result } from "./figures.js" */

const SCORED_AT_A_TIME = 20;
/** A review takes seconds, so older games wait until the player asks. */
const REVIEWED_UNASKED = 10;

/** The results that this page has worked out, by game, in case the storage is full. @type {Map<string, Person[]>} */
const workedOut = new Map();

/** @param {Row} row */
const keyOf = (row) => (row.inFolder ? `${row.time} ${row.inFolder}` : row.entries[0].record);

/** @param {Row} row */
const peopleOf = (row) => workedOut.get(keyOf(row)) ?? checkedPeople(row.people);

/** @param {Row} row @returns {GameSource} */
export const sourceOf = ({ inFolder: file, entries }) => ({
  file,
  record: file ? "" : entries[0].record,
});

/** The kept games' results, newest first. @param {View} view */
export function useResults(view) {
  const { client } = usePage();
  const { kept, listed } = useGames(view);
  const [version, setVersion] = useState({});

  const { results, unscored } = useMemo(() => {
    // A folder may have one game in two files.
    const finished = new Map(kept.flatMap((row) => (row.result ? [[row.course, row]] : [])));
    const games = [...finished.values()].map((row) => ({ row, all: peopleOf(row) }));
    return {
      results: games.flatMap(({ row, all }) => resultsIn(row, all ?? [])),
      unscored: games.flatMap(({ row, all }) => (all || row.inFolder ? [] : row)),
    };
  }, [kept, version]);

  /** @param {Row} row @param {Person[]} people */
  function keep(row, people) {
    workedOut.set(keyOf(row), people);
    if (!row.inFolder) storePeople(row.entries[0], people);
    setVersion({});
  }

  // Until the folder is listed, its games' copies in the browser look like games of their own.
  const due = listed ? unscored.slice(0, SCORED_AT_A_TIME) : [];
  useEffect(() => {
    if (!due.length) return;
    const records = due.map((row) => sourceOf(row).record);
    client.send({ do: "score-games", records }).then((reply) => {
      for (const [at, people] of reply?.people?.entries() ?? []) keep(due[at], people);
    });
  }, [due[0]?.key]);

  return { results, loading: !listed || unscored.length > 0, keep };
}

/**
 * Reviews these results' games, the newest first, for as long as the screen is up.
 * @param {Result[]} results @param {ReturnType<typeof useResults>} from
 */
export function useReviewing(results, { loading, keep }) {
  const { client } = usePage();
  const [reach, setReach] = useState(REVIEWED_UNASKED);
  const [failed] = useState(() => new Set());
  const [share, setShare] = useState(0);
  /** @param {Result} one */
  const isWaiting = (one) => needsReview(one) && !failed.has(one.row.key);
  const due = results.slice(0, reach).filter(isWaiting);
  const next = loading ? undefined : due[0];

  useEffect(() => {
    if (!next) return;
    const { row, seat } = next;
    let wanted = true;
    setShare(0);
    (async () => {
      while (wanted) {
        const state = (await client.send({ do: "review-game", source: sourceOf(row), seat }))
          ?.reviewing;
        if (!state) {
          failed.add(row.key);
          return setReach(0);
        }
        const { review, judged, turns } = state;
        if (review) {
          const people = peopleOf(row) ?? [];
          return keep(
            row,
            people.map((one) => (one.seat === seat ? { ...one, review } : one)),
          );
        }
        if (wanted) setShare(judged / turns);
      }
    })();
    return () => {
      wanted = false;
    };
  }, [next?.row.key, next?.seat]);

  return {
    due: due.length,
    waiting: results.filter(isWaiting).length,
    /** The progress of the game that is being reviewed. */
    share,
    pause: () => setReach(0),
    reviewAll: () => setReach(Infinity),
  };
}
