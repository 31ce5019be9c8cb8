// Who is at a game that a server keeps: in the header, in the prompt, and in the tab's title.

import { useEffect, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { Action, flag } from "../parts/button.jsx";
import { Glaze } from "../parts/glaze.jsx";
import { Glyph } from "../parts/sprite.jsx";

/** @import { Page } from "../context.js" */
/** @import { Company, GameView } from "../client/protocol.js" */

/** @param {Company} company */
const invitations = ({ seats }) => seats.filter(({ invitation }) => invitation).length;

/** The sheet of seats opens for a table that waits for friends, and closes when all have come. @param {GameView} view */
export function useSeatsSheet({ id, company, finished }) {
  const waits = Boolean(company && !finished && invitations(company));
  const [isOpen, setOpen] = useState(waits);
  useEffect(() => setOpen(waits), [id, waits]);
  return /** @type {const} */ ([isOpen, setOpen]);
}

/** @param {{view: GameView, company: Company, onClick: () => void}} props */
export function CompanyButton({ view, company, onClick }) {
  const { t, say, labelled, send } = usePage();
  useTabTitle(view, company);
  const { classPage, inClass, seats } = company;
  if (classPage) {
    const back = () => send({ do: "open-link", text: classPage });
    return <Action action="to-class" glyph="back" onClick={back} />;
  }
  if (inClass) return null;
  const people = [...seats.keys()].filter((seat) => seats[seat].holder !== "bot");
  const here = people.filter((seat) => seats[seat].connected).length;
  const count = t("company.count", { n: here, all: people.length });
  return (
    <button
      type="button"
      class="bz-button bz-quiet bz-company"
      data-action="seats"
      aria-label={labelled(t("company.title"), count)}
      aria-haspopup="dialog"
      onClick={onClick}
    >
      <Glyph name="people" />
      {people.map((seat) => (
        <span key={seat} class="bz-present" data-absent={flag(!seats[seat].connected)}>
          <Glaze seat={seat} />
          <span class="bz-clip">{say(view.table.players[seat].name)}</span>
        </span>
      ))}
      <span class="bz-company-count" data-absent={flag(here < people.length)}>
        {here}/{people.length}
      </span>
    </button>
  );
}

/** @param {GameView} view @param {Company} company */
function useTabTitle({ finished, table }, { own, mover }) {
  const { t, say } = usePage();
  const state = finished
    ? t("company.over")
    : own.includes(mover)
      ? t("company.your-turn")
      : t("company.their-turn", { name: say(table.players[mover].name) });
  const name = t("board.name");
  useEffect(() => {
    document.title = `${state} · ${name}`;
    return () => {
      document.title = name;
    };
  }, [state, name]);
}

/**
 * What the prompt says while someone else is to move.
 * @param {Page} page @param {GameView} view @param {Company} company @param {() => void} showSeats
 * @returns {import("../table/prompt.jsx").PromptContent | null}
 */
export function waitingPrompt({ t, say, send }, { bots, stamp }, company, showSeats) {
  const { own, seats, mover, mayStandIn, mayTakeBack } = company;
  if (own.includes(mover)) return null;
  if (mayTakeBack)
    return { text: t("seat.stood-in"), tone: "calm", buttons: <Action action="take-back" /> };
  if (bots?.fault) return { text: say(bots.fault), tone: "bad" };
  const { holder, connected, invitation } = seats[mover];
  const state = holder === "invited" ? "unseated" : connected ? "playing" : "waiting";
  return {
    text: t(holder === "bot" ? "prompt.bot" : `company.${state}`),
    detail: own.length ? undefined : t("company.watching"),
    seat: mover,
    tone: "calm",
    buttons: (invitation || mayStandIn) && (
      <>
        {mayStandIn && <Action action="stand-in" onClick={() => send({ do: "stand-in", stamp })} />}
        {invitation && <Action action="invite" onClick={showSeats} />}
      </>
    ),
  };
}

/** @param {{company: Company}} props */
export function RematchButton({ company: { rematch } }) {
  const { t, send } = usePage();
  if (!rematch) return null;
  return (
    <Action
      action="rematch"
      look={rematch === "begun" ? "bz-accent" : undefined}
      onClick={() => send({ do: "again", same: false })}
    >
      {t(rematch === "begun" ? "company.to-rematch" : "action.rematch")}
    </Action>
  );
}
