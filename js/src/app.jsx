// One view of a board: its root, and the screen that the kernel says is showing.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { BoardContext, browserLanguage, makeBoard } from "./context.js";
import { dropRepeat, followArrow, useClickGuard } from "./guards.js";
import { keepKey, useDarkTheme, useKeptFocus } from "./host.js";
import { Alerts } from "./parts/alerts.jsx";
import { flag } from "./parts/button.jsx";
import { Tooltip } from "./parts/tooltip.jsx";
import { GameScreen } from "./screens/game.jsx";
import { LessonScreen } from "./screens/lessons.jsx";
import { ReviewScreen } from "./screens/review.jsx";
import { SandboxScreen } from "./screens/sandbox.jsx";
import { SetupScreen } from "./screens/setup.jsx";

/** @import { Link } from "./link.js" */
/** @import { Kit } from "./types.js" */

/** @type {Record<string, import("preact").FunctionComponent<{view: any}>>} */
const SCREENS = {
  setup: SetupScreen,
  table: GameScreen,
  lessons: LessonScreen,
  review: ReviewScreen,
  sandbox: SandboxScreen,
};

/** @param {{kit: Kit, link: Link, sprites: import("./sprites.js").Sprites}} props */
export function App({ kit, link, sprites }) {
  const [, redraw] = useState({});
  const [art, setArt] = useState({});
  useLayoutEffect(() => {
    link.onChange = () => redraw({});
    sprites.onChange = () => setArt({});
  }, [link, sprites]);
  const { view } = link;
  const language = link.language ?? browserLanguage(kit);
  const board = useMemo(
    () => makeBoard(kit, link, sprites, language),
    [kit, link, sprites, language, art],
  );
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  useKeptFocus(root);
  // A hit test makes all ready for paint now, while the browser would only wait for its next frame.
  useLayoutEffect(() => void document.elementFromPoint(0, 0), [view]);

  const { pause, tick } = view;
  useEffect(() => {
    if (pause === null) return;
    const timer = setTimeout(() => board.send({ do: "step", tick }), pause);
    return () => clearTimeout(timer);
  }, [board, pause, tick]);

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    keepKey(event);
    followArrow(event);
    const key = event.key.toLowerCase();
    if (event.target instanceof HTMLInputElement && event.target.type === "text") return;
    if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
      event.preventDefault();
      board.send({ do: key === "y" || event.shiftKey ? "redo" : "undo" });
    }
  };

  const Screen = SCREENS[view.screen];
  return (
    <BoardContext.Provider value={board}>
      <section
        ref={root}
        class="bz-board"
        aria-label={board.t("board.name")}
        lang={board.t("board.tag")}
        tabIndex={-1}
        data-theme={useDarkTheme() ? "dark" : "light"}
        data-screen={view.screen}
        data-ply={view.table?.ply}
        data-over={flag(view.table?.over)}
        onClickCapture={useClickGuard(view.stamp)}
        onKeyDownCapture={dropRepeat}
        onKeyDown={onKeyDown}
        onKeyUp={keepKey}
      >
        <div class="bz-frame">
          <Screen view={view} />
          <Alerts />
          <Tooltip root={root} />
        </div>
      </section>
    </BoardContext.Provider>
  );
}
