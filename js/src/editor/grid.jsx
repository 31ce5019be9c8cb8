// The tree on a grid of which every cell can be tapped, however far from the other tiles.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { CellValues } from "../analysis/values.jsx";
import { activates } from "../browser/keyboard.js";
import { useSize } from "../browser/use-size.js";
import { usePage } from "../context.js";
import { Action, flag } from "../parts/button.jsx";
import { memo } from "../parts/memo.js";
import { CellSprite } from "../parts/sprite.jsx";
import { at, cellOfEvent, columnOf, outline, outlines, parseCell, same } from "../table/hex.js";
import { cellsOf, TreeShapes, useTreeLabel } from "../table/tree.jsx";
import { CellFaces, GainBadge, PotLines, RefusalBubble, signed } from "../table/tree-marks.jsx";
import { CellMarks } from "../widget/marks.jsx";
import { afterArrow, cellsInView, fitted, showing, zoomed } from "./camera.js";
import { Faults } from "./faults.jsx";
import { useCamera } from "./use-camera.js";

/** @import { Cell, EditorView } from "../client/protocol.js" */

export const REMOVE = "prune";
const ZOOM_STEP = 1.25;
/** @type {Record<string, string>} */
const MIRRORED_KEYS = { ArrowLeft: "ArrowRight", ArrowRight: "ArrowLeft" };

/** @param {{view: EditorView, tool: string, onEdit: (cell: Cell) => void}} props */
export function Grid({ view, tool, onEdit }) {
  const { assets, client, host, mirrored, t, say, send } = usePage();
  const scene = view.trees[view.table.seat][view.pot];
  const room = useRef(/** @type {HTMLDivElement | null} */ (null));
  const size = useSize(room);
  const subject = `${view.draft.id} ${view.table.seat} ${view.pot}`;
  const { camera, move, wasDragged, dragging } = useCamera(subject, cellsOf(scene), size);
  const [cursor, setCursor] = useState(/** @type {Cell} */ ([0, 1]));
  const [pointed, setPointed] = useState(/** @type {Cell | null} */ (null));
  const byArrow = useRef(false);
  useLayoutEffect(() => {
    const next = byArrow.current && room.current?.querySelector(`[data-cell="${cursor}"]`);
    if (next instanceof SVGElement) next.focus({ preventScroll: true });
    byArrow.current = false;
  }, [cursor]);

  const [verb, ...words] = view.hint?.move.split(" ") ?? [];
  const isHere = view.table.seat === view.table.mover && view.pot === view.draft.activePot;
  const hinted =
    isHere && ["place", "prune"].includes(verb) ? parseCell(words[words.length - 1]) : null;
  useLayoutEffect(() => {
    if (hinted && size.width) move(showing(camera, hinted, size));
  }, [view.hint, size.width]);

  // Taps that the session has yet to answer are drawn at once, and count for the next tap.
  const awaited = () => client.awaited.flatMap((action) => (action.do === "edit" ? [action] : []));
  /** @type {Map<string, string | null>} */
  const kinds = new Map(scene.parts.map(({ key, cell }) => [`${cell}`, key.split(" ")[0]]));
  for (const { q, r, kind } of awaited()) kinds.set(`${q},${r}`, kind);

  /** Places a tile. A second tap with the same kind takes it off again. @param {Cell} cell @param {string} using */
  const edit = (cell, using) => {
    const kind = using === REMOVE || using === kinds.get(`${cell}`) ? null : using;
    host.onCell?.(cell);
    send({ do: "edit", kind, q: cell[0], r: cell[1] }, cell);
    setCursor(cell);
    onEdit(cell);
  };

  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const cell = cellOfEvent(event);
    // Quick taps on two cells also count as a double click, and both are meant.
    const repeated = event.detail > 1 && same(cell, cursor);
    if (cell && !repeated && !(event.detail && wasDragged())) edit(cell, tool);
  };

  const pot = useMemo(() => new Set(assets.pot.map(String)), [assets]);
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const cell = cellOfEvent(event);
    const key = (mirrored && MIRRORED_KEYS[event.key]) || event.key;
    let next = cell && afterArrow(cell, key);
    while (next && pot.has(`${next}`)) next = afterArrow(next, key);
    if (next) {
      byArrow.current = true;
      setCursor(next);
      move(showing(camera, next, size));
    } else if (cell && activates(event)) {
      if (!event.repeat) edit(cell, tool);
    } else if (cell && ["Delete", "Backspace"].includes(event.key)) {
      edit(cell, REMOVE);
    } else {
      return;
    }
    event.preventDefault();
  };

  const cells = useMemo(
    () => cellsInView(camera, size).filter((cell) => !pot.has(`${cell}`)),
    [camera, size, pot],
  );
  const lines = useMemo(() => outlines(cells), [cells]);
  const stop = cells.find((cell) => same(cell, cursor)) ?? cells[cells.length >> 1];
  const faults = new Map(view.faults.map(({ cell, why }) => [`${cell}`, say(why)]));
  const targets = new Map(view.cells[tool].map((target) => [`${target.cell}`, target]));
  const lit = tool === REMOVE || view.hint ? [] : view.cells[tool].map(({ cell }) => cell);
  /** @param {string} name */
  const about = (name) => {
    const [kind, target] = [kinds.get(name), targets.get(name)];
    if (kind) return `${say(assets.kinds[kind].label)} ${faults.get(name) ?? ""}`.trim();
    return target ? t("editor.cell-legal", { gain: signed(target.gain) }) : t("editor.cell-empty");
  };

  const preview = pointed && kinds.get(`${pointed}`) !== tool && pointed;
  const gain = preview && targets.get(`${preview}`)?.gain;
  const refused = client.notice?.cell;
  const { x, y, scale } = camera;
  /** @param {number} factor */
  const zoom = (factor) => move(zoomed(camera, factor, size));
  const label = useTreeLabel(scene);
  return (
    <div ref={room} class="bz-tree-view bz-editor-grid">
      {size.width > 0 && (
        // biome-ignore lint/a11y/useSemanticElements: a fieldset can't be drawn in
        <svg
          role="group"
          aria-label={`${label}. ${t("editor.keys")}`}
          {...dragging}
          onClick={onClick}
          onKeyDown={onKeyDown}
          onPointerOver={(event) =>
            setPointed(event.pointerType === "touch" ? null : cellOfEvent(event))
          }
          onPointerLeave={() => setPointed(null)}
        >
          <g class="bz-camera" style={`transform:translate(${x}px,${y}px) scale(${scale})`}>
            <path class="bz-grid" d={lines} />
            <PotLines />
            <CellFaces cells={lit} />
            <TreeShapes scene={scene} />
            <path class="bz-withering" d={outlines(view.withering)} />
            {awaited().map(({ q, r, kind }) => (
              <g key={`${q},${r},${kind}`} class="bz-placed" transform={at([q, r])}>
                <CellSprite name={kind ?? REMOVE} />
              </g>
            ))}
            <g>
              {cells.map((cell) => (
                <GridCell
                  key={`${cell}`}
                  q={cell[0]}
                  r={cell[1]}
                  column={columnOf(cell, mirrored)}
                  about={about(`${cell}`)}
                  stop={cell === stop}
                  hinted={same(cell, hinted)}
                />
              ))}
            </g>
            <Faults faults={view.faults} />
            {isHere && <CellValues kind={tool} />}
            <CellMarks />
            {hinted && verb === "place" && (
              <g class="bz-preview" transform={at(hinted)}>
                <CellSprite name={words[0]} look="bz-ghost" />
              </g>
            )}
            {preview && (tool !== REMOVE || typeof gain === "number") && (
              <g class="bz-preview" transform={at(preview)}>
                <CellSprite name={tool} look="bz-ghost" />
                {typeof gain === "number" && <GainBadge gain={gain} />}
              </g>
            )}
            {refused && <path class="bz-refused" d={outline(refused)} />}
          </g>
        </svg>
      )}
      <RefusalBubble notice={client.notice} camera={camera} size={size} />
      <div class="bz-editor-zoom">
        <Action action="zoom-out" glyph="minus" onClick={() => zoom(1 / ZOOM_STEP)} />
        <Action action="zoom-in" glyph="plus" onClick={() => zoom(ZOOM_STEP)} />
        <Action action="fit" glyph="centre" onClick={() => move(fitted(cellsOf(scene), size))} />
      </div>
    </div>
  );
}

const GridCell = memo(
  /** @param {{q: number, r: number, column: number, about: string, stop: boolean, hinted: boolean}} props */
  ({ q, r, column, about, stop, hinted }) => (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button
    <path
      class="bz-cell"
      d={outline([q, r])}
      role="button"
      tabindex={stop ? 0 : -1}
      aria-label={usePage().t("editor.cell", { row: r, column, about })}
      data-cell={`${q},${r}`}
      data-pointed={flag(hinted)}
    />
  ),
);
