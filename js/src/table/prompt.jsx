// The line that says what to do now, with the buttons that do it.

import { Value } from "../analysis/values.jsx";
import { usePage } from "../context.js";
import { Action, classes } from "../parts/button.jsx";
import { Glaze } from "../parts/glaze.jsx";
import { Sprite } from "../parts/sprite.jsx";
import { tip } from "../parts/tooltip.jsx";
import { hintText } from "./texts.js";
import { tilesIn } from "./tray.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Page } from "../context.js" */
/** @import { Table } from "../client/protocol.js" */
/** @import { Turn } from "./turn.js" */

/**
 * The prompt. In the tone "calm" its text is about that seat's player, and otherwise addressed to them.
 * @typedef {{text: string, detail?: string, seat?: number, tone?: string, buttons?: ComponentChildren}} PromptContent
 */

/** @param {{table: Table, turn: Turn, content?: PromptContent | null, hint?: import("../client/protocol.js").Said}} props `content` replaces the turn's own. */
export function Prompt({ table, turn, content, hint }) {
  const page = usePage();
  const { text, detail, seat, tone, buttons } = content ?? {
    text: instruction(page, table, turn),
    seat: table.players.length > 1 ? table.mover : undefined,
    buttons: <MoveButtons table={table} turn={turn} />,
  };
  return (
    <div class="bz-prompt" data-tone={tone}>
      <p role="status">
        {seat !== undefined && (
          <>
            <Glaze seat={seat} />
            <strong class="bz-name bz-clip">{page.say(table.players[seat].name)}</strong>
            {tone === "calm" ? " " : hint && turn.pointer ? " · " : `${page.t("board.colon")} `}
          </>
        )}
        {hint && turn.pointer ? (
          <span>
            <strong>{hintText(page, turn.pointer)}</strong>{" "}
            <span class="bz-advice">{page.say(hint)}</span>
          </span>
        ) : (
          <span>{text}</span>
        )}
        {detail && <span class="bz-detail"> {detail}</span>}
      </p>
      <div class="bz-buttons">{buttons}</div>
    </div>
  );
}

/** @param {Page} page @param {Table} table @param {Turn} turn */
function instruction({ assets, t, say }, table, turn) {
  const { moves, phase } = table;
  if (!moves) return t("prompt.wait");
  if (turn.placing) {
    if (!turn.kind) return t(turn.placing.kinds.length ? "prompt.pick" : "prompt.spent");
    const kind = say(assets.kinds[turn.kind].label);
    if (turn.placing.owes) return `${t("prompt.place-only", { kind })} ${say(turn.placing.owes)}`;
    if (!turn.placing.done) return t("prompt.place-only", { kind });
    return t(table.helping ? "prompt.help" : "prompt.place", { kind });
  }
  if (phase === "action") {
    const meditates = moves.plain.some((move) => move.startsWith("meditate"));
    if (moves.prunes.length && !moves.plain.length) return t("prompt.prune-only");
    if (moves.prunes.length && !meditates) return t("prompt.prune-cultivate");
    if (moves.prunes.length && !turn.offers("cultivate")) return t("prompt.prune-meditate");
    if (moves.prunes.length) return t("prompt.prune");
    const cultivates = Object.keys(assets.kinds).some(turn.canPick);
    if (meditates) return t(cultivates ? "prompt.action" : "prompt.meditate");
    return t("prompt.cultivate");
  }
  const due = moves.goalChoices.length;
  if (due > 1) return t("prompt.several-goals", { n: due });
  const { hand, limit } = table.players[table.mover];
  const excess = tilesIn(hand) - limit;
  return t(`prompt.${phase}`, { n: excess, limit });
}

/** @param {{table: Table, turn: Turn}} props */
function MoveButtons({ table, turn }) {
  const { assets, t, say } = usePage();
  const last = table.solo && table.market[table.solo.discardAfter[0] - 1];
  const discards = last ? t("market.discards", { card: say(assets.cards[last].label) }) : "";
  return (
    <>
      {Object.entries(assets.kinds).map(
        ([kind, { label }]) =>
          turn.offers(`choose ${kind}`) && (
            <button key={kind} type="button" class="bz-button" {...turn.control(`choose ${kind}`)}>
              <Sprite name={kind} />
              {say(label)}
              <Value move={`choose ${kind}`} brief />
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
          <Value move="cultivate" />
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
          <Value move="done" brief />
        </button>
      )}
      {turn.undecided && <Action key="cancel" action="cancel" onClick={turn.cancel} />}
    </>
  );
}
