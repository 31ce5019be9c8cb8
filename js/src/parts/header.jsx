// The bar across the top of every screen.

import { useRef, useState } from "preact/hooks";
import { canFillScreen, toggleFullScreen, useFullScreen } from "../browser/full-screen.js";
import { boardOf } from "../browser/surroundings.js";
import { usePage } from "../context.js";
import { Action } from "./button.jsx";
import { memo } from "./memo.js";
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
      <h2 class="bz-heading">{title}</h2>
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
    const { assets, client, language } = usePage();
    const languages = Object.keys(assets.words);
    const other = languages[(languages.indexOf(language) + 1) % languages.length];
    return (
      <>
        <Action action="summary" glyph="summary" onClick={() => setSummary(true)} />
        <button
          type="button"
          class="bz-tool bz-language"
          data-action="language"
          translate={false}
          lang={assets.words[other]["board.tag"]}
          onClick={() => {
            client.language = other;
          }}
        >
          {assets.words[other]["board.language"]}
        </button>
        {canFillScreen() && <FullScreenButton />}
      </>
    );
  },
);

function FullScreenButton() {
  const button = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const full = useFullScreen(button);
  const label = usePage().t(full ? "action.leave-fullscreen" : "action.fullscreen");
  return (
    <button
      ref={button}
      type="button"
      class="bz-tool"
      data-action="fullscreen"
      aria-label={label}
      {...tip("", label)}
      onClick={({ currentTarget }) => toggleFullScreen(boardOf(currentTarget))}
    >
      <Glyph name={full ? "shrink" : "expand"} />
    </button>
  );
}
