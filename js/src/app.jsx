// One view of a board: its root, and the screen that the session says is showing.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { AnalysisContext, useAnalysisOf } from "./analysis/options.js";
import { makePage, PageContext, usePage } from "./context.js";
import { useKeptFocus } from "./focus.js";
import { dropRepeat, useClickGuard } from "./guards.js";
import { useScreenInView } from "./in-view.js";
import { useKeeping } from "./keeping/use-keeping.js";
import { followArrow, isInTextField, keepKey, undoOrRedo } from "./keyboard.js";
import { usePastedLinks } from "./links/opening.js";
import { canMirror, useMirrorChoice } from "./mirror.js";
import { Alerts } from "./parts/alerts.jsx";
import { flag } from "./parts/button.jsx";
import { SafetyNet } from "./parts/safety-net.jsx";
import { Tooltip } from "./parts/tooltip.jsx";
import { EditorScreen } from "./screens/editor.jsx";
import { GameScreen } from "./screens/game.jsx";
import { LessonScreen } from "./screens/lessons.jsx";
import { MyProgressScreen } from "./screens/my-progress.jsx";
import { PracticeScreen } from "./screens/practice.jsx";
import { PuzzleScreen } from "./screens/puzzles.jsx";
import { ReviewScreen } from "./screens/review.jsx";
import { SetupScreen } from "./screens/setup.jsx";
import { useDarkTheme, windowHeight } from "./surroundings.js";
import { JoinScreen } from "./together/joining.jsx";
import { useTranslated } from "./translation.js";

/** @import { Client } from "./client/client.js" */
/** @import { Assets, View } from "./client/protocol.js" */

/** @type {import("./context.js").Screens} */
const SCREENS = {
  setup: SetupScreen,
  game: GameScreen,
  lessons: LessonScreen,
  puzzles: PuzzleScreen,
  "my-progress": MyProgressScreen,
  practice: PracticeScreen,
  review: ReviewScreen,
  editor: EditorScreen,
  join: JoinScreen,
};

/** @param {{view: View}} props */
function Screen({ view }) {
  const { host } = usePage();
  /** @type {any} */
  const Shown = SCREENS[view.screen] ?? host.screens?.[view.screen];
  if (!Shown) throw new Error(`unknown screen: ${view.screen}`);
  return <Shown view={view} />;
}

/** @param {Parameters<typeof Board>[0]} props */
export const App = (props) => (
  <SafetyNet assets={props.assets} client={props.client}>
    <Board {...props} />
  </SafetyNet>
);

/**
 * @param {object} props
 * @param {Assets} props.assets
 * @param {Client} props.client
 * @param {import("./sprites.js").Sprites} props.sprites
 * @param {import("./context.js").Host} [props.host]
 * @param {import("preact").ComponentChildren} [props.children] The host's own parts.
 */
function Board({ assets, client, sprites, host, children }) {
  const [, redraw] = useState({});
  const [art, setArt] = useState({});
  useLayoutEffect(() => {
    client.onChange = () => redraw({});
    sprites.onChange = () => setArt({});
  }, [client, sprites]);
  const { view, language } = client;
  const table = "table" in view ? view.table : null;
  const mirrored = useMirrorChoice() && canMirror(view);
  const page = useMemo(
    () => makePage(assets, client, sprites, mirrored, host ?? {}),
    [assets, client, sprites, mirrored, host, language, art],
  );
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  useKeptFocus(root);
  useScreenInView(root, client);
  const translated = useTranslated(root);
  useKeeping(page, view);
  usePastedLinks(root, client);
  const analysis = useAnalysisOf(view, client);
  useLayoutEffect(() => host?.onView?.(view), [view]);
  // A hit test makes the browser lay the page out now, so that its next frame has less to do.
  useLayoutEffect(() => void document.elementFromPoint(0, 0), [view]);

  const { delay, revision } = view;
  useEffect(() => {
    if (delay === null) return;
    const timer = setTimeout(() => client.send({ do: "advance", revision }), delay);
    return () => clearTimeout(timer);
  }, [client, delay, revision]);

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    keepKey(event);
    followArrow(event);
    const step = undoOrRedo(event);
    // A text field has an undo of its own.
    if (!step || isInTextField(event)) return;
    event.preventDefault();
    if (!root.current?.querySelector(".bz-dialog")) page.send({ do: step });
  };

  return (
    <PageContext.Provider value={page}>
      <section
        ref={root}
        class="bz-board"
        aria-label={page.t("board.name")}
        lang={page.t("board.tag")}
        style={{ "--window-height": useMemo(windowHeight, []) }}
        tabIndex={-1}
        data-theme={useDarkTheme() ? "dark" : "light"}
        data-screen={view.screen}
        data-ply={table?.ply}
        data-over={flag(table?.over)}
        data-mirrored={flag(mirrored)}
        onClickCapture={useClickGuard(view.stamp)}
        onKeyDownCapture={dropRepeat}
        onKeyDown={onKeyDown}
        onKeyUp={keepKey}
      >
        <div key={translated} class="bz-frame">
          <AnalysisContext.Provider value={analysis}>
            <Screen view={view} />
          </AnalysisContext.Provider>
          {view.screen !== "closed" && <Alerts view={view} />}
          <Tooltip root={root} />
          {children}
        </div>
      </section>
    </PageContext.Provider>
  );
}
