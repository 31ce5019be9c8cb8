// A tree's picture.

import { h } from "preact";
import { useMemo } from "preact/hooks";
import { useBoard } from "../context.js";
import { centre, outlines, same } from "../hex.js";

/** @import { Cell, Scene } from "../types.js" */

// A bare pot is not drawn larger than a grown tree's.
const LEAST_HEIGHT = 230;

/** @param {string} json @returns {Scene} */
export function useScene(json) {
  const { prefix } = useBoard();
  return useMemo(() => JSON.parse(json.replaceAll("#bz-", `#${prefix}`)), [json, prefix]);
}

/** @param {{scene: Scene, newest?: Cell | null}} props */
export function TreeShapes({ scene, newest }) {
  // The same elements again let Preact skip the whole tree.
  return useMemo(
    () => (
      <g>
        <path class="bz-bounds" d={outlines(scene.tiles.map((tile) => tile.cell))} />
        {scene.parts.map(({ key, cell, shapes }) => {
          const origin = cell && same(cell, newest) ? centre(cell) : null;
          return (
            <g
              key={key}
              data-part={key}
              class={origin ? "bz-grows" : undefined}
              style={origin ? `transform-origin:${origin.x}px ${origin.y}px` : undefined}
            >
              {shapes.map(([tag, attributes]) => h(tag, attributes))}
            </g>
          );
        })}
      </g>
    ),
    [scene],
  );
}

/** @param {Scene} scene */
export function useTreeLabel(scene) {
  const { kit, t } = useBoard();
  const counts = Object.keys(kit.kinds).map((kind) =>
    t(`count.${kind}`, { n: scene.tiles.filter((tile) => tile.kind === kind).length }),
  );
  return t("tree.label", { tiles: counts.join(t("board.comma")) });
}

/** A tree that only has to be looked at. @param {{json: string, newest?: Cell | null}} props */
export function StillTree({ json, newest }) {
  const scene = useScene(json);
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
