// The view to draw while some moves have no reply yet. Nothing here changes what it is given.

import { parseCell } from "../table/hex.js";

/** @import { Action, Cell, GameView, Preview, TableView, View } from "./protocol.js" */

/** @typedef {{revision: number, byMove: Record<string, Preview>}} Previews */

/**
 * The first move is drawn exactly, if the session has sent its preview. Beyond that, a Cultivate
 * only lights its cells, and a tile is drawn as a part with no shapes. Neither counts as a ply.
 * @param {View} view The session's latest.
 * @param {Action[]} awaited
 * @param {Previews | null} previews
 * @returns {View}
 */
export function predict(view, awaited, previews) {
  if (!("table" in view) || view.screen === "editor") return view;
  return awaited.reduce((drawn, action, place) => {
    if (action.do !== "play" || action.stamp !== view.stamp) return drawn;
    const preview = !place && previews?.revision === view.revision && previews.byMove[action.move];
    if (preview && drawn.screen === "game") return withPreview(drawn, preview);
    const [verb, kind, cell] = action.move.split(" ");
    if (verb === "cultivate") return withCultivate(drawn);
    if (verb !== "place") return drawn;
    return withTile(drawn, kind, parseCell(cell));
  }, view);
}

/** @param {GameView} view @param {Preview} preview @returns {GameView} */
function withPreview(view, { effects, table, scenes }) {
  const { seat } = view.table;
  const trees = scenes.map(({ box, parts }, pot) => ({
    box,
    parts: parts.map((part) =>
      typeof part === "number" ? view.trees[seat][pot].parts[part] : part,
    ),
  }));
  return {
    ...view,
    ...effects,
    table: { ...view.table, ...table },
    trees: view.trees.with(seat, trees),
  };
}

/** @template {TableView} V @param {V} view @returns {V} */
function withCultivate(view) {
  const { moves } = view.table;
  if (!moves?.placing || !moves.plain.includes("cultivate")) return view;
  const begun = {
    ...moves,
    plain: moves.placing.done ? ["done"] : [],
    prunes: [],
    undecided: true,
  };
  return { ...view, table: { ...view.table, phase: "place", moves: begun } };
}

/** @template {TableView} V @param {V} view @param {string} kind @param {Cell} cell @returns {V} */
function withTile(view, kind, cell) {
  const { moves, phase, players, seat } = view.table;
  if (phase !== "place" || !moves?.placing) return view;
  const player = players[seat];
  const scene = view.trees[seat][player.pot];
  /** @param {{cell: Cell | null}} other */
  const isHere = (other) => `${other.cell}` === `${cell}`;
  // An unconfirmed tile may have opened cells that the session has yet to list.
  const mayFit =
    moves.placing.cells[kind].some(isHere) || scene.parts.some((part) => !part.shapes.length);
  if (!mayFit || !player.hand[kind] || scene.parts.some(isHere)) return view;

  const hand = { ...player.hand, [kind]: player.hand[kind] - 1 };
  const cells = Object.entries(moves.placing.cells).map(([one, targets]) => [
    one,
    targets.filter((target) => !isHere(target)),
  ]);
  const kinds = Object.keys(hand).filter((one) => hand[one] > 0);
  const placing = { ...moves.placing, kinds, cells: Object.fromEntries(cells) };
  const parts = [...scene.parts, { key: `${kind} ${cell}`, cell, shapes: [] }];
  return {
    ...view,
    table: {
      ...view.table,
      players: players.with(seat, { ...player, hand }),
      moves: { ...moves, placing, undecided: false },
    },
    trees: view.trees.with(seat, view.trees[seat].with(player.pot, { ...scene, parts })),
  };
}
