// A game in play, or its replay.

import { useState } from "preact/hooks";
import { AnalysisTool } from "../analysis/bar.jsx";
import { usePage } from "../context.js";
import { Action, GoTo } from "../parts/button.jsx";
import { Header } from "../parts/header.jsx";
import { useHandler } from "../parts/memo.js";
import { Glyph } from "../parts/sprite.jsx";
import { Log, Slider } from "../table/log.jsx";
import { Table } from "../table/table.jsx";
import { standingText } from "../table/texts.js";
import {
  CompanyButton,
  RematchButton,
  useSeatsSheet,
  waitingPrompt,
} from "../together/company.jsx";
import { SeatsDialog } from "../together/seats.jsx";
import { showsPlay } from "../widget/parts.js";
import { Ending, SeatButtons } from "./ending.jsx";
import { Menu } from "./menu.jsx";

/** @import { Page } from "../context.js" */
/** @import { GameView } from "../client/protocol.js" */

/** @param {{view: GameView}} props */
export function GameScreen({ view }) {
  const page = usePage();
  const { host, t, say } = page;
  const { table, latest, hint, company } = view;
  const [seats, setSeats] = useSeatsSheet(view);
  const showSeats = () => setSeats(true);
  const plays = !host.actions && !view.fromSetup && company?.own.length !== 0;
  const undoes = plays && !view.without.includes("undo");
  const [log, setLog] = useState(false);
  const [menu, setMenu] = useState(false);
  const toggleLog = useHandler(() => setLog(!log));
  const openMenu = useHandler(() => setMenu(true));
  const { round } = (view.replaying && !looksAhead(view) && latest) || table;
  // A phone's header has no room for the title, so a daily deal names itself here too.
  const lead = latest ? say(table.players[latest.seat].name) : view.day && t("daily.kind");

  return (
    <>
      <Header
        title={titleOf(page, view)}
        aside={
          <>
            <span class="bz-round">{t("game.round", { n: round })}</span>
            <span role="status" data-closing={table.closing ?? undefined}>
              {table.closing && <strong class="bz-last-round">{t(`game.${table.closing}`)}</strong>}
            </span>
          </>
        }
      >
        {view.win === "shown" && <GoTo to="game" look="bz-quiet" />}
        {view.fromSetup && !view.win && (
          <GoTo to="setup" action="to-setup" glyph="back" look="bz-quiet" />
        )}
        {company && <CompanyButton view={view} company={company} onClick={showSeats} />}
        {undoes && <Action action="undo" glyph="undo" off={!view.canUndo} />}
        {undoes && <Action action="redo" glyph="redo" off={!view.canRedo} />}
        {plays && !view.without.includes("hints") && (
          <Action action="hint" glyph="hint" look="bz-quiet" off={!table.moves} withText />
        )}
        {plays && (view.finished || !view.without.includes("hints")) && (
          <AnalysisTool covered={menu} />
        )}
        <Action action="log" glyph="log" pressed={log} onClick={toggleLog} />
        <Action action="menu" glyph="menu" onClick={openMenu} />
      </Header>
      <Table
        view={view}
        pointer={hint?.move}
        prompt={promptFor(page, view, showSeats)}
        ending={
          table.over &&
          (host.parts?.includes("score") ?? true) && <Ending key="ending" view={view} />
        }
        still={view.replaying}
        following={
          !view.replaying &&
          table.phase !== "action" &&
          table.seat !== table.mover &&
          Boolean(company && company.seats[table.mover].holder !== "bot")
        }
        extras={(seat) => table.over && <SeatButtons seat={seat} />}
        hint={hint?.reason}
        advice={<Coach view={view} />}
        drawer={log && <Log view={view} />}
      />
      {(log || view.replaying || view.noted) && (host.actions?.includes("turn-back") ?? true) && (
        <Slider view={view} />
      )}
      <p class="bz-latest" role="status" hidden={!showsPlay(host)}>
        {lead && <strong class="bz-clip">{lead}</strong>}{" "}
        <span>
          {latest ? t("log.entry", { words: say(latest.words) }) : t(openingTip(view, plays))}
        </span>
      </p>
      {company && seats && (
        <SeatsDialog view={view} company={company} onClose={() => setSeats(false)} />
      )}
      {menu && <Menu view={view} onClose={() => setMenu(false)} />}
    </>
  );
}

/** The line for the coach's tips, or for a replay's notes. @param {{view: GameView}} props */
function Coach({ view: { coached, noted, advice, hint, table } }) {
  const { t, say } = usePage();
  if (!(coached || noted?.length) || (table.over && !advice)) return null;
  const idle = coached ? `game.coach-${hint ? "yields" : "waits"}` : "replay.notes";
  const said = !(hint && coached) && advice;
  return (
    <p class="bz-coach" role="status">
      <Glyph name="hint" />
      <span class={said ? "bz-advice" : "bz-small"}>{said ? say(said) : t(idle)}</span>
    </p>
  );
}

/** The tip that is shown in place of the latest turn, before any has been played. @param {GameView} view @param {boolean} plays */
function openingTip({ replaying }, plays) {
  if (replaying) return "replay.steps";
  if (!plays) return "log.empty";
  return matchMedia("(hover: none)").matches ? "game.welcome-touch" : "game.welcome";
}

/** @param {Page} page @param {GameView} view */
function titleOf({ t, say }, { coached, day, table }) {
  if (day) return t("daily.title", { day });
  return coached ? t("game.coached") : say(table.title);
}

/** @param {GameView} view */
function replayPrompt({ beforeTurn, finished, table }) {
  if (beforeTurn) return "replay.before-turn";
  return finished && !table.ply ? "replay.at-start" : "replay.prompt";
}

/** Whether a replay shows the player who is about to move. @param {GameView} view */
const looksAhead = ({ beforeTurn, analysis }) => beforeTurn || analysis?.withheld === null;

/** What the prompt says when it isn't a person's move. @param {Page} page @param {GameView} view @param {() => void} showSeats */
function promptFor(page, view, showSeats) {
  const { t, say, send } = page;
  const { table, bots, company } = view;
  if (view.replaying) {
    return {
      text: t(replayPrompt(view)),
      seat: looksAhead(view) && table.players.length > 1 ? table.mover : undefined,
      buttons: (
        <>
          {!company && (view.finished || !view.without.includes("undo")) && (
            <Action action="play-on" />
          )}
          <Action action="present" sends={{ do: "replay", to: view.plies }}>
            {t(view.finished || page.host.actions ? "replay.to-end" : "replay.to-present")}
          </Action>
        </>
      ),
    };
  }
  if (table.over) {
    const withered = table.withered ? say(table.withered.text) : undefined;
    return {
      text: standingText(page, table),
      detail: company?.rematch === "begun" ? t("company.rematch-begun") : withered,
      tone: table.winner === null ? "end" : "good",
      buttons: (
        <>
          {company ? (
            <RematchButton company={company} />
          ) : (
            <>
              <Action action="again" sends={{ do: "again", same: true }} />
              <Action action="new-deal" sends={{ do: "again", same: false }} />
            </>
          )}
          {/* Review takes the place of Done, since a stray second click on it loses nothing. */}
          {!view.fromSetup && (
            <Action action="review" look="bz-primary" sends={{ do: "review", seat: table.seat }} />
          )}
        </>
      ),
    };
  }
  if (page.host.actions) return null;
  if (company) return waitingPrompt(page, view, company, showSeats);
  if (!bots?.toMove) return null;
  const step = () => send({ do: "advance", revision: view.revision });
  if (bots.fault) {
    return {
      text: say(bots.fault),
      tone: "bad",
      buttons: (
        <>
          <Action action="retry" onClick={step} />
          <Action action="take-over" />
        </>
      ),
    };
  }
  const toggle = bots.paused ? "resume" : "pause";
  return {
    text: t(bots.paused ? "prompt.paused" : "prompt.bot"),
    seat: table.mover,
    tone: "calm",
    buttons: (
      <>
        {bots.paused && <Action action="step" onClick={step} />}
        <Action
          action={toggle}
          glyph={toggle}
          withText
          sends={{ do: "pause", paused: !bots.paused }}
        />
      </>
    ),
  };
}
