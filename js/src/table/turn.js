// The moves on offer, and the tile that the player has picked.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { flag } from "../parts/button.jsx";
import { useTeaching } from "./teaching.js";

/** @import { Cell, TableView } from "../client/protocol.js" */
/** @typedef {ReturnType<typeof useTurn>} Turn */

/** @param {TableView} view @param {string | null} pointer A move to point at. */
export function useTurn({ table, stamp, revision }, pointer) {
  const { client, send } = usePage();
  const [picked, setPicked] = useState({ kind: "", stamp });
  const [verb, pointedKind] = pointer?.split(" ") ?? [];
  useLayoutEffect(() => {
    if (verb === "place") setPicked({ kind: pointedKind, stamp });
  }, [pointer, stamp]);

  const { moves } = table;
  const placing = (table.phase === "place" && moves?.placing) || null;
  const kinds = moves?.placing?.kinds ?? [];
  const first = useTeaching().puzzle && kinds.length > 1 ? null : kinds[0];
  const wanted = picked.stamp === stamp && kinds.includes(picked.kind) ? picked.kind : first;
  const kind = (placing && wanted) || null;
  const mayMove = Boolean(moves);
  useEffect(() => void (mayMove && client.preview(kind)), [mayMove, revision, kind]);

  /** @param {string} move @param {Cell} [cell] Where a refusal should be shown. */
  const play = (move, cell) => send({ do: "play", move, stamp }, cell);
  /** @param {string} move */
  const offers = (move) => Boolean(moves?.plain.includes(move));

  return {
    moves,
    placing,
    kind,
    targets: kind && placing ? placing.cells[kind] : [],
    pointer,
    play,
    offers,
    undecided: Boolean(moves?.undecided),
    canPick: (/** @type {string} */ one) => kinds.includes(one),
    cancel: () => send({ do: "cancel", stamp }),

    /** Take a card, also in place of a Cultivate that has placed nothing. @param {string} move */
    meditate: (move) => send({ do: "play", move, stamp, instead: !offers(move) }),

    /** The attributes of a control that plays a move on offer. @param {string} move */
    control: (move) => ({
      "data-move": move,
      "data-pointed": flag(move === pointer),
      onClick: () => play(move),
    }),

    /** @param {string} next */
    pick(next) {
      setPicked({ kind: next, stamp });
      if (!placing) play("cultivate");
    },

    /** Places the picked tile. Any cell may be tried, and the session gives the reason for a refusal. @param {Cell} cell */
    place: (cell) => kind && play(`place ${kind} ${cell}`, cell),
  };
}
