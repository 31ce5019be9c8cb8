// The bar across the top of every screen.

import { useState } from "preact/hooks";
import { usePage } from "../context.js";
import { memo } from "../memo.js";
import { Action } from "./button.jsx";
import { Glyph, Sprite } from "./sprite.jsx";
import { Summary } from "./summary.jsx";
import { tip } from "./tooltip.jsx";

/** @import { ComponentChildren } from "preact" */

/** @param {{title: string, aside?: ComponentChildren, children?: ComponentChildren}} props */
export function Header({ title, aside, children }) {
  const [summary, setSummary] = useState(false);
  return (
    <div class="bz-header">
      <Sprite name="logo" />
      <h2 class="bz-heading bz-clip">{title}</h2>
      <div class="bz-header-aside">{aside}</div>
      <div class="bz-tools">
        {children}
        <CommonTools setSummary={setSummary} />
      </div>
      {summary && <Summary onClose={() => setSummary(false)} />}
    </div>
  );
}

const CommonTools = memo(
  /** @param {{setSummary: (open: boolean) => void}} props */
  ({ setSummary }) => {
    const { assets, client, language, t } = usePage();
    const languages = Object.keys(assets.words);
    const other = languages[(languages.indexOf(language) + 1) % languages.length];
    return (
      <>
        <Action action="summary" glyph="summary" onClick={() => setSummary(true)} />
        <button
          type="button"
          class="bz-tool bz-language"
          data-action="language"
          lang={assets.words[other]["board.tag"]}
          onClick={() => {
            client.language = other;
          }}
        >
          {assets.words[other]["board.language"]}
        </button>
        {document.fullscreenEnabled && (
          <button
            type="button"
            class="bz-tool"
            data-action="fullscreen"
            aria-label={t("action.fullscreen")}
            {...tip("", t("action.fullscreen"))}
            onClick={({ currentTarget }) => toggleFullScreen(currentTarget)}
          >
            <Glyph name="expand" />
          </button>
        )}
      </>
    );
  },
);

/** @param {Element} inside */
function toggleFullScreen(inside) {
  if (document.fullscreenElement) document.exitFullscreen();
  else inside.closest(".bz-board")?.requestFullscreen();
}
