// The sheet of a table's seats. Its owner finds the invitations here, and can give a seat away.

import { useState } from "preact/hooks";
import { usePage } from "../context.js";
import { Action, flag } from "../parts/button.jsx";
import { Dialog } from "../parts/dialog.jsx";
import { BotOptions } from "../parts/fields.jsx";
import { Glaze } from "../parts/glaze.jsx";
import { Confirm } from "./confirm.jsx";
import { Invitation } from "./invitation.jsx";
import { NameForm } from "./name-form.jsx";

/** @import { Company, GameView } from "../client/protocol.js" */

/** @param {{view: GameView, company: Company, onClose: () => void}} props */
export function SeatsDialog({ view, company, onClose }) {
  const { t } = usePage();
  const [showsWatch, setShowsWatch] = useState(false);
  const { seats, watch, watchers } = company;
  if (watch && showsWatch)
    return (
      <Dialog title={t("action.watch-link")} look="bz-seats" onClose={() => setShowsWatch(false)}>
        <Invitation fragment={watch} about={t("company.watch-about")} />
      </Dialog>
    );
  return (
    <Dialog title={t("company.title")} look="bz-seats" onClose={onClose}>
      <ul>
        {seats.map((_, seat) => (
          <SeatRow key={seat} view={view} company={company} seat={seat} />
        ))}
      </ul>
      {watchers > 0 && <p class="bz-small">{t("company.watchers", { n: watchers })}</p>}
      {watch && (
        <Action action="watch-link" glyph="eye" withText onClick={() => setShowsWatch(true)} />
      )}
    </Dialog>
  );
}

/** @param {{view: GameView, company: Company, seat: number}} props */
function SeatRow({ view, company, seat }) {
  const { assets, t, say, send } = usePage();
  const [asked, ask] = useState("");
  const [renaming, setRenaming] = useState(false);
  const { holder, connected, invitation, standsInFor } = company.seats[seat];
  const { bot } = view.table.players[seat];
  const name = say(view.table.players[seat].name);
  const presence = holder === "invited" ? "invited" : connected ? "connected" : "away";
  const state = t(`company.${company.own.includes(seat) ? "you" : presence}`);
  const person = standsInFor ? say(standsInFor) : holder === "guest" && name;
  const warning = person ? t("company.confirm", { name: person }) : "";
  /** @param {string} player */
  const give = (player) => {
    ask("");
    send({ do: "give-seat", seat, player });
  };
  return (
    <li>
      <div class="bz-seat-row">
        <span class="bz-seat-holder">
          <span class="bz-present" data-absent={flag(!connected)}>
            <Glaze seat={seat} />
            <strong class="bz-clip">{name}</strong>
          </span>
          <span class="bz-small bz-clip">
            {standsInFor
              ? t("seat.stands-in", { name: say(standsInFor) })
              : holder === "bot" && bot
                ? say(assets.bots[bot])
                : state}
          </span>
        </span>
        {holder !== "bot" && (company.watch || company.own.includes(seat)) && (
          <Action
            action="rename"
            glyph="edit"
            pressed={renaming}
            onClick={() => setRenaming(!renaming)}
          />
        )}
        {company.watch && !view.finished && (
          <select
            data-field={`give-${seat + 1}`}
            aria-label={t("company.change-of", { n: seat + 1 })}
            value=""
            onChange={({ currentTarget: field }) => {
              ask(field.value); // one arrow key changes a closed list
              field.value = "";
            }}
          >
            <option value="" hidden>
              {t("company.change")}
            </option>
            <option value="friend">{t("company.give-friend")}</option>
            {holder !== "owner" && <option value="me">{t("company.give-me")}</option>}
            <BotOptions />
          </select>
        )}
      </div>
      {renaming && (
        <NameForm
          name={name}
          onSave={(typed) => {
            setRenaming(false);
            // Or "Player 2" would become a name, which no language translates.
            if (typed !== name) send({ do: "rename", seat, name: typed });
          }}
        />
      )}
      {asked && (
        <Confirm
          text={`${t(`company.to-${asked in assets.bots ? "bot" : asked}`, { name })} ${warning}`}
          label={t("company.go-ahead")}
          onConfirm={() => give(asked)}
          onCancel={() => ask("")}
        />
      )}
      {invitation && <Invitation fragment={invitation} about={t("company.invitation")} invites />}
    </li>
  );
}
