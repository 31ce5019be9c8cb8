// The line that says what to do now, with the buttons that do it.

import { useBoard } from "../context.js";
import { Action, classes } from "../parts/button.jsx";
import { Sprite } from "../parts/sprite.jsx";
import { tip } from "../parts/tooltip.jsx";
import { Glaze } from "./score.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Board } from "../context.js" */
/** @import { Table } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/** @typedef {{text: string, seat?: number, tone?: string, buttons?: ComponentChildren}} Call */

/** @param {{table: Table, turn: Turn, call?: Call | null, hint?: import("../types.js").Said}} props `call` replaces the turn's own. */
export function Prompt({ table, turn, call, hint }) {
  const board = useBoard();
  const { text, seat, tone, buttons } = call ?? {
    text: instruction(board, table, turn),
    seat: table.players.length > 1 ? table.mover : undefined,
    buttons: <Moves table={table} turn={turn} />,
  };
  return (
    <div class="bz-prompt" data-tone={tone}>
      <p role="status">
        {seat !== undefined && (
          <>
            <Glaze seat={seat} />
            <strong class="bz-name bz-clip">{board.say(table.players[seat].name)}</strong>
            {`${board.t("board.colon")} `}
          </>
        )}
        {hint && turn.pointer ? (
          <span>
            <strong>{hinted(board, turn.pointer)}</strong>{" "}
            <span class="bz-advice">{board.say(hint)}</span>
          </span>
        ) : (
          <span>{text}</span>
        )}
      </p>
      <div class="bz-buttons">{buttons}</div>
    </div>
  );
}

/** A hinted move, in words. @param {Board} board @param {string} move */
function hinted({ kit, t, say }, move) {
  const [verb, what] = move.split(" ");
  const piece = kit.kinds[what] ?? kit.goals[what];
  return t(`hinted.${verb}`, { what: piece ? say(piece.label) : what });
}

/** @param {Board} board @param {Table} table @param {Turn} turn */
function instruction({ kit, t, say }, table, turn) {
  const { offer, step } = table;
  if (!offer) return t("prompt.wait");
  if (turn.placing) {
    if (!turn.kind) return t("prompt.spent");
    const kind = say(kit.kinds[turn.kind].label);
    if (turn.placing.owes) return `${t("prompt.place-only", { kind })} ${say(turn.placing.owes)}`;
    if (!turn.placing.done) return t("prompt.place-only", { kind });
    return t(table.helping ? "prompt.help" : "prompt.place", { kind });
  }
  if (step === "action") {
    if (offer.prunes.length) return t(offer.moves.length ? "prompt.prune" : "prompt.prune-only");
    const meditates = offer.moves.some((move) => move.startsWith("meditate"));
    const cultivates = Object.keys(kit.kinds).some(turn.canPick);
    if (meditates) return t(cultivates ? "prompt.action" : "prompt.meditate");
    return t("prompt.cultivate");
  }
  const { hand, limit } = table.players[table.mover];
  const excess = Object.values(hand).reduce((sum, count) => sum + count) - limit;
  return t(`prompt.${step}`, { n: excess, limit });
}

/** @param {{table: Table, turn: Turn}} props */
function Moves({ table, turn }) {
  const { kit, t, say } = useBoard();
  const last = table.solo && table.market[table.solo.discardAfter[0] - 1];
  const discards = last ? t("market.discards", { card: say(kit.cards[last].label) }) : "";
  return (
    <>
      {Object.entries(kit.kinds).map(
        ([kind, { label }]) =>
          turn.offers(`choose ${kind}`) && (
            <button key={kind} type="button" class="bz-button" {...turn.control(`choose ${kind}`)}>
              <Sprite name={kind} />
              {say(label)}
            </button>
          ),
      )}
      {turn.offers("cultivate") && (
        <button
          key="cultivate"
          type="button"
          class="bz-button"
          {...tip("", `${t("summary.cultivate")}\n${discards}`.trim())}
          {...turn.control("cultivate")}
        >
          {t("move.cultivate")}
        </button>
      )}

      {turn.offers("done") && (
        <button
          key="done"
          type="button"
          class={classes("bz-button", !turn.undecided && "bz-primary")}
          {...turn.control("done")}
        >
          {t("move.done")}
        </button>
      )}
      {turn.undecided && <Action key="cancel" action="cancel" onClick={turn.cancel} />}
    </>
  );
}
