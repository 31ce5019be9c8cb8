// On a phone the goals, the checklist and the rivals have no room, and each opens from a button.

import { usePage } from "../context.js";
import { memo } from "../parts/memo.js";
import { Glyph, Sprite } from "../parts/sprite.jsx";

/** @type {Record<string, import("preact").VNode>} */
const ICONS = {
  goals: <Sprite name="goal" />,
  conditions: <Glyph name="check" />,
  rivals: <Sprite name="logo" />,
};

export const SideTabs = memo(
  /** @param {{parts: string, open: (part: string) => void}} props `parts` has spaces between them. */
  ({ parts, open }) => {
    const { t } = usePage();
    return (
      <div class="bz-side-tabs">
        {parts.split(" ").map((part) => (
          <button
            key={part}
            type="button"
            class="bz-panel"
            data-action={`show-${part}`}
            aria-haspopup="dialog"
            onClick={() => open(part)}
          >
            {ICONS[part]}
            {t(`tab.${part}`)}
          </button>
        ))}
      </div>
    );
  },
);
