// The art, which Python draws once, and the controls' line drawings.

import { SIDED_GOAL, usePage } from "../context.js";
import { memo } from "./memo.js";

/** @param {{name: string, shape?: "icon" | "card" | "goal"}} props */
function SpriteImage({ name, shape = "icon" }) {
  const { sprites, mirrored } = usePage();
  const url = sprites.url(mirrored && name === `goal-${SIDED_GOAL}` ? `${name}-mirrored` : name);
  return <span class={`bz-sprite bz-sprite-${shape}`} style={{ backgroundImage: `url(${url})` }} />;
}

/** An icon that fills a cell of a tree's picture. @param {{name: string, look?: string}} props */
export function CellSprite({ name, look }) {
  const url = usePage().sprites.url(name);
  return <image class={look} href={url} x="-19" y="-19" width="38" height="38" />;
}

/** @type {Record<string, string>} */
const GLYPHS = {
  undo: "M8 4 3 9l5 5M3 9h10a5.5 5.5 0 0 1 0 11H9",
  redo: "m16 4 5 5-5 5m5-5H11a5.5 5.5 0 0 0 0 11h4",
  hint: "M9.5 21h5M9 17.5C9 14.5 6 13.5 6 9a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8.5z",
  log: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  summary: "M8.5 8.5a3.6 3.6 0 1 1 5.3 3.4c-1.2.7-1.8 1.4-1.8 3M12 19v.2",
  menu: "M5 12h.5M11.75 12h.5M18.5 12h.5",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  shrink: "M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4",
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 13 4.5 4.5L19 7",
  back: "m14 6-6 6 6 6",
  forward: "m10 6 6 6-6 6",
  pause: "M9 6v12M15 6v12",
  resume: "M8 5.5v13L18.5 12z",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  open: "M3 19V6h6l2 2.5h8V11M3 19l3-8h16l-3 8z",
  info: "M12 11v6M12 7v.2",
  discard: "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13",
  charts: "M6 20v-8M12 20V5M18 20V9",
  eye: "M2.5 12Q12 0 21.5 12 12 24 2.5 12M12 9.5a2.5 2.5 0 1 0 .01 0",
  mirror: "M12 3v18M8.5 7v10H3zM15.5 7v10H21z",
  minus: "M5 12h14",
  centre: "M12 3v4M12 17v4M3 12h4M17 12h4M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  edit: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  share: "M12 15V4M8 7.5l4-4 4 4M8 11H5v9h14v-9h-3",
  people:
    "M9 4.5a3.2 3.2 0 1 0 .01 0M3 20c0-8 12-8 12 0M15.5 4.8a3.2 3.2 0 0 1 0 6M17.5 14.3c2 .8 3.5 2.7 3.5 5.7",
  plus: "M12 5v14M5 12h14",
};

/** A control's line drawing. @param {{name: string}} props */
function LineDrawing({ name }) {
  return (
    <svg class={`bz-glyph bz-glyph-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}

export const Glyph = memo(LineDrawing);
export const Sprite = memo(SpriteImage);
