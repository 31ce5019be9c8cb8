// The turn as the player sees it: the kernel's last word, plus the clicks still on their way.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useBoard } from "../context.js";
import { same } from "../hex.js";
import { flag } from "../parts/button.jsx";

/** @import { Cell, Message, TableView } from "../types.js" */
/** @typedef {ReturnType<typeof useTurn>} Turn */

/** @param {TableView} view @param {string | null} pointer A move to point at. */
export function useTurn({ table, stamp, tick, screen }, pointer) {
  const { link, send } = useBoard();
  const [picked, setPicked] = useState({ kind: "", stamp });
  const [verb, pointedKind] = pointer?.split(" ") ?? [];
  useLayoutEffect(() => {
    if (verb === "place") setPicked({ kind: pointedKind, stamp });
  }, [pointer, stamp]);

  const { offer } = table;
  const sent = link.awaited.filter(
    (message) => message.do === "play" && message.stamp === stamp && message !== link.foreseen,
  );
  const begun = table.step === "place" || sent.some((message) => message.move === "cultivate");
  const placing = (begun && offer?.placing) || null;
  const placed = sent
    .filter((message) => message.shown && message.cell)
    .map((message) => /** @type {{kind: string, cell: Cell}} */ (message));

  const hand = { ...table.players[table.seat].hand };
  for (const { kind } of placed) hand[kind] -= 1;

  /** A tile on its way may open cells that the kernel hasn't listed yet. @param {string} kind */
  const canPick = (kind) =>
    Boolean(
      offer?.placing && hand[kind] > 0 && (offer.placing.cells[kind].length || placed.length),
    );
  const wanted = picked.stamp === stamp ? [picked.kind] : [];
  const kind = (placing && [...wanted, ...Object.keys(hand)].find(canPick)) || null;
  const targets = (kind && placing ? placing.cells[kind] : []).filter(
    (target) => !placed.some(({ cell }) => same(cell, target.cell)),
  );

  const looksAhead = screen === "table" && Boolean(offer) && link.isIdle;
  useEffect(() => void (looksAhead && link.foresee(kind)), [looksAhead, tick, kind]);

  /** @param {string} move @param {Message} [more] */
  const play = (move, more) => send({ do: "play", move, stamp, ...more });
  /** @param {string} move */
  const offers = (move) =>
    Boolean(placing ? move === "done" && placing.done : offer?.moves.includes(move));

  return {
    placing,
    placed,
    hand,
    kind,
    targets,
    pointer,
    canPick,
    play,
    offers,
    /** Whether a Cultivate has begun and may still be swapped for a card. */
    undecided: Boolean(placing && !placed.length && (table.step !== "place" || offer?.undecided)),

    /** The attributes of a control that plays a move, if that move is on offer. @param {string} move */
    control: (move) =>
      offers(move)
        ? {
            "data-move": move,
            "data-pointed": flag(move === pointer),
            onClick: () => play(move),
          }
        : null,

    cancel: () => send({ do: "cancel", stamp }),

    /** @param {string} next */
    pick(next) {
      setPicked({ kind: next, stamp });
      if (!placing) play("cultivate", { shown: true });
    },

    /** Any cell may be tried: the kernel says why not. @param {Cell} cell */
    place(cell) {
      const shown = placed.length > 0 || targets.some((target) => same(target.cell, cell));
      if (kind) play(`place ${kind} ${cell}`, { kind, cell, shown });
    },
  };
}
