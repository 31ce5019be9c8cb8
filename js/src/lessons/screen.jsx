// The lessons: a step's text above the real table.

import { useMemo, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { isBefore, savedPlace } from "../keeping/course.js";
import { Action, GoTo } from "../parts/button.jsx";
import { Header } from "../parts/header.jsx";
import { Table } from "../table/table.jsx";
import { Teaching } from "../table/teaching.js";
import { CoachedGameButton } from "./coached-game.jsx";
import { Contents } from "./contents.jsx";
import { Choices, EnlargedCards } from "./panels.jsx";
import { useLessonProgress } from "./use-lesson-progress.js";

/** @param {{view: import("../client/protocol.js").LessonView}} props */
export function LessonScreen({ view }) {
  const { t, say, send } = usePage();
  const { contents, at, kind, verdict, hide, shown } = view;
  const [lesson, step] = at;
  const [listed, setListed] = useState(false);
  const { progress, markDone } = useLessonProgress(view);
  const teaching = useMemo(() => ({ hide, puzzle: kind === "puzzle" }), [hide, kind]);

  /** @param {number} lesson @param {number} step */
  const open = (lesson, step) => send({ do: "open-step", lesson, step });
  const again = () => open(lesson, step);
  const back = () =>
    step ? open(lesson, step - 1) : open(lesson - 1, contents[lesson - 1].steps - 1);
  const { title, steps } = contents[lesson];
  const lastStep = step + 1 === steps;
  const markRead = () => kind === "reading" && markDone();
  const goOn = () => {
    markRead();
    return lastStep ? open(lesson + 1, 0) : open(lesson, step + 1);
  };
  const next =
    lastStep && lesson + 1 === contents.length ? (
      <CoachedGameButton key="next" view={view} look="bz-primary bz-next" before={markRead} />
    ) : (
      <Action key="next" action="next" look="bz-primary bz-next" onClick={goOn}>
        {t(lastStep ? "lesson.next" : "action.next")}
      </Action>
    );

  /** The lesson's prompt, where it replaces the turn's own. */
  const prompt = () => {
    if (view.showing) return { text: t("lesson.showing"), tone: "calm" };
    if (!verdict) return kind === "question" ? { text: t("lesson.choose") } : null;
    const text = say(verdict.text);
    if (kind === "reading") return { text, tone: "calm", buttons: next };
    const own = shown && <Action key="own" action="try-it" onClick={again} />;
    if (verdict.passed) return { text, tone: "good", buttons: [own, next] };
    const retry = <Action action="retry" look="bz-primary bz-next" onClick={again} />;
    return { text, tone: "bad", buttons: kind !== "question" && retry };
  };

  // A board that was opened on an earlier lesson offers the way to the saved place.
  const place = view.given && !view.touched ? savedPlace(progress, contents) : null;
  const panels = [
    kind === "question" && <Choices key="choices" view={view} />,
    view.enlarge.length > 0 && <EnlargedCards key="enlarged" cards={view.enlarge} />,
  ];

  // A phone has no room for a rival, or for both the goals and the checklist, so they get tabs.
  const hasRival = view.show.includes("rivals") && view.table.players.length > 1;
  const isCrowded =
    (hasRival || ["goals", "conditions"].every((part) => view.show.includes(part))) &&
    !view.highlight.includes("goals");
  return (
    <Teaching.Provider value={teaching}>
      <Header
        title={t("lesson.title", { n: lesson + 1, title: say(title) })}
        aside={<span class="bz-round">{t("lesson.step", { n: step + 1, all: steps })}</span>}
      >
        <Action action="undo" glyph="undo" off={!view.canUndo} />
        <Action
          action="contents"
          glyph="log"
          look="bz-quiet"
          withText
          onClick={() => setListed(true)}
        />
        {view.hasGame && <GoTo to="game" look="bz-quiet" />}
      </Header>
      <div class="bz-teaching bz-task" data-highlight={view.highlight.join(" ")}>
        <p role="status">{say(view.text)}</p>
        <div class="bz-buttons">
          <Action action="back" look="bz-quiet" off={!lesson && !step} onClick={back} />
          {place && isBefore(at, place) ? (
            <Action action="to-place" look="bz-quiet" onClick={() => open(...place)}>
              {t("lesson.to-place", { n: place[0] + 1 })}
            </Action>
          ) : (
            <Action action="start-over" look="bz-quiet" off={!view.table.ply} onClick={again} />
          )}
          <Action action="show-me" look="bz-quiet" off={kind === "reading"} />
        </div>
      </div>
      <Table
        key={`${at}`}
        view={view}
        show={view.show}
        tabbed={isCrowded}
        pointer={view.pointer}
        marks={verdict?.cells}
        prompt={prompt()}
        beside={panels.some(Boolean) && panels}
      />
      {listed && <Contents view={view} onClose={() => setListed(false)} />}
    </Teaching.Provider>
  );
}
