// The plain page's address, kept in step with the screen, so that Back and reload return to it.
//
// A link's fragment names most screens. What it can't name rides in the history's entry, since a
// reload may start a new session.

import { succeeded } from "../client/client.js";
import { entryIn } from "../context.js";
import { readEntry } from "../keeping/entries.js";
import { resumeEntry } from "../keeping/rows.js";
import { gameStored, storedId } from "../keeping/stored-games.js";
import { openLink } from "../links/opening.js";

/** @import { Client } from "../client/client.js" */
/** @import { Assets, GameView, View } from "../client/protocol.js" */

/**
 * @typedef {object} GameNote How to get a game back.
 * @property {string} fragment
 * @property {string | null} id Its id in the session that showed it.
 * @property {string | null} [record] The saved game, if the browser's storage lacks it.
 * @property {boolean} [coached]
 */
/**
 * @typedef {object} Note An entry's state.
 * @property {GameNote | null} [game] The game on show, or under review.
 * @property {number} [reviewed] The seat under review.
 * @property {{at: [number, number], whole: boolean}} [lessons] The step on show, and whether the board was opened on the whole course.
 * @property {{text: string, names: string[]}} [table] The editor's table.
 */

const MINE = "my-games/";
const TO_OWN_GAME = /^#(my-games\/|game$|review$)/;
const TO_A_DEAL = /^#(play\?|daily|deal\/|position\/|scenario\/)/;

/** The session's game, as it was last on show. @type {GameNote | null} */
let held = null;
/** The screen that the present entry is for. Another screen gets a new entry. */
let entryFor = "";
/** The address as it was last read or written. */
let known = "";
let openings = Promise.resolve();
let waiting = 0;

/** @param {GameView} view @returns {GameNote} */
function gameNote({ fragment, id, record, coached }) {
  if (fragment !== "game") return { fragment, id };
  const name = storedId(id);
  return name ? { fragment: MINE + name, id } : { fragment, id, record, coached };
}

/** @param {View} view @returns {Note} */
function noteFor(view) {
  if (view.screen === "game") return view.fromSetup ? {} : { game: gameNote(view) };
  if (view.screen === "review") return { game: held, reviewed: view.table.seat };
  if (view.screen === "lessons") return { lessons: { at: view.at, whole: !view.given } };
  if (view.screen !== "editor" || view.draft.blank) return {};
  return { table: { text: view.draft.text, names: view.draft.names } };
}

/** A key for the screen that a history entry is for. All lessons share one, and so do all puzzles. @param {View} view */
const screenOf = (view) =>
  view.screen === "game" && view.fragment === "game"
    ? `game ${view.id}`
    : `${view.screen} ${view.fragment.replace(/^(learn|puzzles)\/.*/, "$1")}`;

/** @param {View} view @param {boolean} [opened] Whether the address itself has led to it. */
function write(view, opened) {
  // The visitor may have gone to another address, which is yet to be opened.
  if (waiting || location.hash !== known || view.screen === "closed") return;
  const note = noteFor(view);
  const game = view.screen === "game" && note.game;
  if (game) held = game;
  const fragment = game ? game.fragment : view.fragment;
  // An invitation's entry is replaced once it is taken, so that Back doesn't return to it.
  const isNew = !opened && screenOf(view) !== entryFor && !entryFor.startsWith("join ");
  // Until its first move a deal keeps its link, which the visitor may take to another browser.
  const keepsLink = fragment === "game" && !isNew && TO_A_DEAL.test(known);
  const hash = keepsLink ? known : fragment && `#${fragment}`;
  entryFor = screenOf(view);
  if (!isNew && hash === known && JSON.stringify(note) === JSON.stringify(history.state)) return;
  try {
    history[isNew ? "pushState" : "replaceState"](
      note,
      "",
      location.pathname + location.search + hash,
    );
  } catch {
    // Safari refuses a long run of quick changes. The next one catches up.
  }
  known = location.hash;
}

/** @param {Client} client @param {GameNote} game @returns {Promise<boolean>} Whether it is on show. */
async function openGame(client, { fragment, id, record, coached }) {
  // Another tab may have played on since, and the session's game is then out of date.
  const isHeld =
    held && (fragment.startsWith(MINE) ? MINE + storedId(held.id) === fragment : held.id === id);
  if (client.view.hasGame && isHeld) return works(client.send({ do: "go", to: "game" }));
  if (!fragment.startsWith(MINE))
    return record
      ? works(client.send({ do: "resume", record, coached: coached === true }))
      : works(openLink(client, `#${fragment}`));
  const stored = readEntry(fragment.slice(MINE.length));
  if (!stored) return works(client.send({ do: "go", to: "setup" }));
  // Another browser may have played on in the folder's copy.
  const file = client.view.folder && stored.file;
  if (file && (await works(client.send({ do: "resume-file", file })))) return true;
  return works(client.send(resumeEntry(stored)));
}

/** @param {ReturnType<Client["send"]>} sent */
const works = (sent) => sent.then(succeeded);

/** @param {Client} client @param {string} fragment @param {Note} note @returns {Promise<boolean>} */
async function open(client, fragment, { game, reviewed, lessons, table }) {
  if (client.view.screen === "closed") return false;
  if (fragment.startsWith(MINE)) return openGame(client, { fragment, id: null });
  if (game) {
    const opened = await openGame(client, game);
    if (!opened || reviewed === undefined || client.view.screen !== "game") return opened;
    held = gameNote(client.view);
    return works(client.send({ do: "review", seat: reviewed }));
  }
  if (fragment === client.view.fragment) return true;
  const whole = lessons?.whole && fragment.startsWith("learn/");
  if (!(await works(openLink(client, whole ? "#learn" : `#${fragment}`)))) return false;
  const { view } = client;
  if (lessons && view.screen === "lessons" && view.resumable) {
    const [lesson, step] = lessons.at;
    if (step < view.contents[lesson]?.steps)
      await client.send({ do: "open-step", lesson, step, resumed: true });
  }
  if (table && view.screen === "editor" && view.draft.blank && !view.canUndo)
    await client.send({ do: "paste", ...table });
  return true;
}

/**
 * Show what the address names: at the start, after Back, or in a session that has started afresh.
 * An address that can't be opened stays, so that it can be mended or tried again.
 * @param {Client} client @param {Assets} assets
 */
export function openAddress(client, assets) {
  waiting++;
  openings = openings.then(async () => {
    const isLatest = waiting === 1;
    known = location.hash;
    client.tell(null);
    const opened = isLatest && (await open(client, known.slice(1), history.state ?? {}));
    waiting--;
    if (opened && TO_OWN_GAME.test(known) && client.view.screen === "setup")
      client.tell({ text: entryIn(assets, "share.kept-elsewhere"), lasting: true });
    entryFor = screenOf(client.view);
    if (opened) write(client.view, true);
  });
  return openings;
}

/**
 * Open the address, and from then on each one that the visitor goes to.
 * @param {Client} client @param {Assets} assets
 * @returns {Promise<(view: View) => void>} A function to call with each view that is drawn.
 */
export async function followAddress(client, assets) {
  addEventListener("popstate", () => openAddress(client, assets));
  gameStored.addEventListener("change", () => write(client.view));
  await openAddress(client, assets);
  const first = client.view;
  return (view) => void (view !== first && write(view));
}
