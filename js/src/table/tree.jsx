// A tree's picture.

import { h } from "preact";
import { useMemo } from "preact/hooks";
import { useBoard } from "../context.js";
import { centre, outlines } from "../hex.js";
import { memo } from "../memo.js";

/** @import { Cell, Scene, ScenePart } from "../types.js" */

// A bare pot is not drawn larger than a grown tree's.
const LEAST_HEIGHT = 230;
// How far the art of a tile, with its stalks, and of the pot can reach.
const TILE_BOX = { x: -42, y: -42, width: 84, height: 84 };
const POT_BOX = { x: -85, y: -20, width: 210, height: 105 };

/** Its parts stay text, so that one which hasn't changed is not even read. @param {string} json */
export const useScene = (json) =>
  useMemo(() => {
    const [head, ...parts] = json.split("\n");
    const tiles = parts.flatMap((part) => {
      const [kind, cell] = keyOf(part).split(" ");
      return cell ? [{ kind, cell: cell.split(",").map(Number) }] : [];
    });
    return /** @type {Scene} */ ({ ...JSON.parse(head), parts, tiles });
  }, [json]);

/** Such as "pot" or "leaf 1,2". @param {string} part */
const keyOf = (part) => part.split('"', 4)[3];

const Part = memo(
  /** @param {{json: string, grows: boolean}} props */
  ({ json, grows }) => {
    const { sprites } = useBoard();
    const { key, cell, shapes } = /** @type {ScenePart} */ (JSON.parse(json));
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
            href: sprites.url(href.replace("#bz-", ""), box, fill),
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
        <path class="bz-bounds" d={outlines(scene.tiles.map((tile) => tile.cell))} />
        {scene.parts.map((json) => {
          const key = keyOf(json);
          return <Part key={key} json={json} grows={key.endsWith(` ${newest}`)} />;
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
function Still({ json, newest }) {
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

export const StillTree = memo(Still);
