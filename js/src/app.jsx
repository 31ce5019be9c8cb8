// One view of a board: its root, and the screen that the session says is showing.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { AnalysisContext, useAnalysisOf } from "./analysis/options.js";
import { useKeptFocus } from "./browser/focus.js";
import { dropRepeat, useClickGuard } from "./browser/guards.js";
import { useScreenInView } from "./browser/in-view.js";
import { followArrow, isInTextField, keepKey, undoOrRedo } from "./browser/keyboard.js";
import { useDarkTheme, windowHeight } from "./browser/surroundings.js";
import { useTranslated } from "./browser/translation.js";
import { makePage, PageContext, usePage } from "./context.js";
import { EditorScreen } from "./editor/screen.jsx";
import { GameScreen } from "./game/screen.jsx";
import { useFolderProgress, useGameKeeping } from "./keeping/use-keeping.js";
import { LessonScreen } from "./lessons/screen.jsx";
import { usePastedLinks } from "./links/opening.js";
import { MyProgressScreen } from "./my-progress/screen.jsx";
import { Alerts } from "./parts/alerts.jsx";
import { flag } from "./parts/button.jsx";
import { SafetyNet } from "./parts/safety-net.jsx";
import { Tooltip } from "./parts/tooltip.jsx";
import { PracticeScreen } from "./practice/screen.jsx";
import { PuzzleScreen } from "./puzzles/screen.jsx";
import { ReviewScreen } from "./review/screen.jsx";
import { SetupScreen } from "./setup/screen.jsx";
import { canMirror, useMirrorChoice } from "./table/mirror.js";
import { JoinScreen } from "./together/joining.jsx";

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
 * @param {import("./parts/sprites.js").Sprites} props.sprites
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
  useGameKeeping(page, view);
  useFolderProgress(page, view);
  usePastedLinks(root, client);
  const analysis = useAnalysisOf(view, client);
  useLayoutEffect(() => host?.onView?.(view), [view]);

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
        data-tree-alone={flag(table && host?.parts?.length === 0)}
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
