// What a guest sees before the table: an invitation, or why they can't come in.
// A teacher's link asks for a name on the same screen.

import { useState } from "preact/hooks";
import { submits } from "../browser/keyboard.js";
import { usePage } from "../context.js";
import { Action, flag } from "../parts/button.jsx";
import { Glaze } from "../parts/glaze.jsx";
import { Header } from "../parts/header.jsx";
import { StillTree } from "../table/tree.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { ClosedView, JoinView } from "../client/protocol.js" */

/** @param {{children: ComponentChildren}} props */
function Entrance({ children }) {
  const { assets, t } = usePage();
  return (
    <>
      <Header title={t("board.name")} />
      <div class="bz-entrance">
        <div class="bz-cover">
          <StillTree scene={assets.cover} />
        </div>
        {children}
      </div>
    </>
  );
}

/** @param {{view: JoinView}} props */
export function JoinScreen({ view }) {
  const { host, t, say, send } = usePage();
  const [name, setName] = useState(view.name);
  const join = () => send({ do: "join", name });
  const isClass = view.seat === null;
  const invited = isClass ? "join.class" : "join.invited";
  return (
    <Entrance>
      <div>
        <h3 class="bz-heading">{t(host.server?.isGuest ? invited : "join.named")}</h3>
        <p class="bz-round">{say(view.title)}</p>
      </div>
      <ul class="bz-joining-players" hidden={isClass}>
        {view.players.map((player, seat) => (
          <li key={seat} data-own={flag(seat === view.seat)}>
            <Glaze seat={seat} />
            <span class="bz-clip">
              {seat === view.seat && !view.seated && !view.taken ? t("join.you") : say(player)}
            </span>
          </li>
        ))}
      </ul>
      {view.taken ? (
        <TakenSeat seat={view.taken} isClass={isClass} />
      ) : view.seated ? (
        <>
          <p>{t("join.seated")}</p>
          <Action action="to-seat" look="bz-primary bz-large" onClick={join}>
            {t("join.to-seat")}
          </Action>
        </>
      ) : (
        <>
          <input
            type="text"
            data-field="name"
            aria-label={t("join.name")}
            placeholder={t(isClass ? "join.name" : "setup.name")}
            autoComplete="nickname"
            enterKeyHint="go"
            maxLength={view.longestName}
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
            onKeyDown={(event) => submits(event) && join()}
          />
          <Action action="join" look="bz-primary bz-large" onClick={join}>
            {t(isClass ? "join.begin" : "action.join")}
          </Action>
        </>
      )}
    </Entrance>
  );
}

/** A seat whose holder may be the visitor, on another device. @param {{seat: NonNullable<JoinView["taken"]>, isClass: boolean}} props */
function TakenSeat({ seat: { name, state, code }, isClass }) {
  const { t, say } = usePage();
  const details = { name: say(name), code, host: t(isClass ? "seat.teacher" : "seat.host") };
  const text = state === "ask" && isClass ? "seat.namesake" : `seat.${state}`;
  const notHolder = isClass ? "seat.somebody-else" : "seat.only-watch";
  const other = state === "claim" ? notHolder : isClass && "seat.another";
  return (
    <>
      <p role="status">{t(text, details)}</p>
      {(state === "claim" || state === "ask") && (
        <Action action="join" look="bz-primary bz-large" sends={{ do: "its-me" }}>
          {t("seat.i-am", details)}
        </Action>
      )}
      {other && <Action action="not-me">{t(other, details)}</Action>}
    </>
  );
}

/** @param {{view: ClosedView}} props */
export function ClosedScreen({ view }) {
  const { t, say } = usePage();
  // At the bare address nothing has gone wrong, if this browser has seats to go back to.
  const isBare = !location.hash && view.seats.length > 0;
  return (
    <Entrance>
      {!isBare && <p role="alert">{say(view.reason)}</p>}
      {!isBare && <Action action="retry" onClick={() => location.reload()} />}
      {view.seats.length > 0 && <h3 class="bz-label">{t("seat.own")}</h3>}
      <div class="bz-own-seats">
        {view.seats.map(({ fragment, title, names, state }) => (
          <button
            key={fragment}
            type="button"
            class="bz-option"
            data-action="return"
            onClick={() => {
              history.pushState(null, "", `#${fragment}`);
              location.reload();
            }}
          >
            <strong class="bz-clip">{names.map(say).join(t("board.comma"))}</strong>
            <span class="bz-small">{`${say(title)} · ${t(`seat.state-${state}`)}`}</span>
          </button>
        ))}
      </div>
    </Entrance>
  );
}
