// A notebook's own texts, written on cards, buttons and cells.

import { usePage } from "../context.js";
import { CellSprite } from "../parts/sprite.jsx";
import { at, parseCell } from "../table/hex.js";

/** @import { Host } from "../context.js" */

// A longer text would hide the cells round its own.
const MOST_LETTERS = 12;
// In a tree's units.
const LETTER = 8.2;
const LINE = 18;
const ICON = 15;
const ROOM = { width: 39, height: 34 };
const SMALLEST_SCALE = 0.6;

/** @param {{move: string}} props */
export function Mark({ move }) {
  const text = usePage().host.marks?.get(move);
  return (
    <span class="bz-value bz-mark" data-mark={move} title={text} translate={false}>
      {text}
    </span>
  );
}

/** The marks on cells, and on the moves that name one. @param {Host} host */
function onCells({ marks }) {
  return [...(marks ?? [])].flatMap(([place, text]) => {
    const [cell, what] = place.split(" ").reverse();
    return text && cell.includes(",") ? [{ place, text, cell, what }] : [];
  });
}

/** @param {Host} host */
export const markedCells = (host) => onCells(host).map(({ cell }) => parseCell(cell));

/**
 * Drawn over a tree, in its units. While a tile is picked, those for other kinds are left out.
 * @param {{kind?: string | null}} props
 */
export function CellMarks({ kind }) {
  const marks = onCells(usePage().host).filter(({ what }) => !kind || !what || what === kind);
  if (!marks.length) return null;
  /** @type {Map<string, typeof marks>} */
  const stacks = new Map();
  for (const mark of marks) stacks.set(mark.cell, [...(stacks.get(mark.cell) ?? []), mark]);
  return (
    <g class="bz-cell-marks">
      {[...stacks].map(([cell, stack]) => (
        <g key={cell} transform={at(parseCell(cell))}>
          <Stack
            labels={stack.map(({ place, text, what }) =>
              label(place, text, kind ? undefined : what),
            )}
          />
        </g>
      ))}
    </g>
  );
}

/** @param {string} place @param {string} text @param {string} [icon] */
function label(place, text, icon) {
  const all = [...text];
  const letters = all.length > MOST_LETTERS ? [...all.slice(0, MOST_LETTERS - 1), "…"] : all;
  // Chinese characters and emoji are about twice as wide as Latin letters.
  const wide = letters.filter((letter) => letter >= "\u2e80").length;
  const width = LETTER * (letters.length + 0.8 * wide) + (icon ? ICON : 0) + 9;
  return { place, text, icon, width, drawn: letters.join("") };
}

/** One cell's marks, made smaller where they would cover its neighbours'. @param {{labels: ReturnType<typeof label>[]}} props */
function Stack({ labels }) {
  const widest = Math.max(...labels.map(({ width }) => width));
  const fitting = Math.min(1, ROOM.width / widest, ROOM.height / (LINE * labels.length));
  return (
    <g class="bz-upright">
      <g transform={`scale(${Math.max(fitting, SMALLEST_SCALE)})`}>
        {labels.map(({ place, text, icon, width, drawn }, row) => (
          <g
            key={place}
            data-mark={place}
            aria-label={text}
            transform={`translate(0 ${LINE * (row - (labels.length - 1) / 2)})`}
          >
            <rect x={-width / 2} y={-LINE / 2} width={width} height={LINE} rx="6" />
            {icon && (
              <g transform={`translate(${10 - width / 2} 0)scale(.34)`}>
                <CellSprite name={icon} />
              </g>
            )}
            <text x={icon ? ICON / 2 : 0} y="4.7">
              {drawn}
            </text>
          </g>
        ))}
      </g>
    </g>
  );
}

/** A replay has no buttons to write on, so their marks are listed. */
export function LooseMarks() {
  const { assets, host, t, say } = usePage();
  const moves = [...(host.marks ?? [])].flatMap(([move, text]) =>
    text && !/,|^meditate/.test(move) ? [move] : [],
  );
  if (!moves.length) return null;
  return (
    <p class="bz-loose-marks">
      {moves.map((move) => {
        const [verb, what] = move.split(" ");
        const piece = assets.kinds[what] ?? assets.goals[what];
        return (
          <span key={move}>
            {t(`move.${verb}`)} {piece && say(piece.label)} <Mark move={move} />
          </span>
        );
      })}
    </p>
  );
}
