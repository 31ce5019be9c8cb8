// A tree's picture.

import { h } from "preact";
import { useMemo } from "preact/hooks";
import { usePage } from "../context.js";
import { memo } from "../parts/memo.js";
import { CellSprite } from "../parts/sprite.jsx";
import { at, centre, outlines, same } from "./hex.js";

/** @import { Cell, Part, Scene } from "../client/protocol.js" */

// A bare pot is not drawn larger than a grown tree's.
export const LEAST_HEIGHT = 230;
// How far the art of a tile, with its stalks, and of the pot can reach.
const TILE_BOX = { x: -42, y: -42, width: 84, height: 84 };
const POT_BOX = { x: -85, y: -20, width: 210, height: 105 };

/** The cells of a scene's tiles. @param {Scene} scene */
export const cellsOf = ({ parts }) => parts.flatMap(({ cell }) => (cell ? [cell] : []));

const PartShapes = memo(
  /** @param {{part: Part, grows: boolean}} props */
  ({ part: { key, cell, shapes }, grows }) => {
    const { sprites } = usePage();
    // The session draws the tiles, so one that it has yet to confirm has only its icon.
    if (cell && !shapes.length) {
      return (
        <g class="bz-placed" transform={at(cell)}>
          <CellSprite name={key.split(" ")[0]} />
        </g>
      );
    }
    const box = cell ? TILE_BOX : POT_BOX;
    const origin = grows && cell && centre(cell);
    return (
      <g
        data-part={key}
        class={origin ? "bz-grows" : undefined}
        style={origin ? `transform-origin:${origin.x}px ${origin.y}px` : undefined}
      >
        {shapes.map(([tag, attributes]) => {
          if (tag !== "use") return h(tag, attributes);
          const { href, fill, transform, x = 0, y = 0 } = attributes;
          return h("image", {
            ...box,
            x: box.x + Number(x),
            y: box.y + Number(y),
            transform,
            href: sprites.url(`${href}`.replace("#bz-", ""), box, fill?.toString()),
          });
        })}
      </g>
    );
  },
);

/** @param {{scene: Scene, newest?: Cell | null}} props */
export function TreeShapes({ scene, newest }) {
  // The same elements again let Preact skip the whole tree.
  return useMemo(
    () => (
      <g>
        <path class="bz-bounds" d={outlines(cellsOf(scene))} />
        {scene.parts.map((part) => (
          <PartShapes key={part.key} part={part} grows={same(part.cell, newest)} />
        ))}
      </g>
    ),
    [scene],
  );
}

/** @param {Scene} scene */
export function useTreeLabel(scene) {
  const { assets, t } = usePage();
  const counts = Object.keys(assets.kinds).map((kind) =>
    t(`count.${kind}`, { n: scene.parts.filter(({ key }) => key.startsWith(kind)).length }),
  );
  return t("tree.label", { tiles: counts.join(t("board.comma")) });
}

/** A picture of a tree, with no cells to click. @param {{scene: Scene, newest?: Cell | null}} props */
function StillPicture({ scene, newest }) {
  const [x, y, width, height] = scene.box;
  const sky = Math.max(0, LEAST_HEIGHT - height);
  return (
    <svg
      class="bz-still"
      viewBox={`${x} ${y - sky} ${width} ${height + sky}`}
      role="img"
      aria-label={useTreeLabel(scene)}
    >
      <TreeShapes scene={scene} newest={newest} />
    </svg>
  );
}

export const StillTree = memo(StillPicture);
