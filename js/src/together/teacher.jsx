// The teacher's page: one invitation for all, and how far each learner is.

import { useState } from "preact/hooks";
import { usePage } from "../context.js";
import { Action, flag } from "../parts/button.jsx";
import { ChartsButton } from "../parts/charts-button.jsx";
import { Dialog } from "../parts/dialog.jsx";
import { Check } from "../parts/fields.jsx";
import { Header } from "../parts/header.jsx";
import { Meter } from "../parts/meter.jsx";
import { Confirm } from "./confirm.jsx";
import { Invitation } from "./invitation.jsx";
import { NameForm } from "./name-form.jsx";

/** @import { ClassView, LearnerRow } from "../client/protocol.js" */

/** @param {{view: ClassView}} props */
export function TeacherScreen({ view }) {
  const { t, say, send, language } = usePage();
  const [chosenId, choose] = useState("");
  const [deleting, setDeleting] = useState(false);
  const { learners } = view;
  const chosen = learners.find(({ id }) => id === chosenId);
  const finished = learners.filter(isFinished).length;
  return (
    <>
      <Header title={t("class.title", { title: say(view.title) })}>
        <Action action="to-setup" glyph="back" sends={{ do: "go", to: "setup" }} />
        <Action action="delete-class" glyph="discard" onClick={() => setDeleting(true)} />
      </Header>
      <div class="bz-class">
        <div class="bz-class-door">
          {view.joinable && (
            <Invitation
              fragment={view.invitation}
              language={view.language}
              about={t("class.scan")}
              invites
            />
          )}
          <Check
            name="joinable"
            checked={view.joinable}
            onChange={(allowed) => send({ do: "allow-joining", allowed })}
          >
            {t("class.joinable")}
          </Check>
        </div>
        <div class="bz-learners bz-panel">
          <div class="bz-list-head">
            <h3 class="bz-label">
              {t("class.learners", { n: learners.length })}
              {finished > 0 && ` · ${t("class.finished", { n: finished })}`}
            </h3>
            {learners.some(({ game }) => game?.result) && <ChartsButton seat={0} look="bz-quiet" />}
          </div>
          <ul>
            {learners.map((learner) => (
              <Learner key={learner.id} learner={learner} onChoose={() => choose(learner.id)} />
            ))}
            {!learners.length && <li class="bz-small">{t("class.empty")}</li>}
          </ul>
          {learners.some(({ game }) => game) && (
            <p class="bz-small">
              {t("class.folder")} <code translate={false}>{chartLine(view.path, language)}</code>
            </p>
          )}
        </div>
      </div>
      {chosen && <LearnerDialog view={view} learner={chosen} onClose={() => choose("")} />}
      {deleting && (
        <Dialog title={t("action.delete-class")} look="bz-seats" onClose={() => setDeleting(false)}>
          <Confirm
            text={t("class.confirm-delete")}
            label={t("action.delete-class")}
            onConfirm={() => send({ do: "delete-class" })}
            onCancel={() => setDeleting(false)}
          />
        </Dialog>
      )}
    </>
  );
}

/** Python that draws the class's chart in an empty notebook. @param {string} path @param {string} language */
function chartLine(path, language) {
  const inLanguage = language === "en" ? "" : `, language="${language}"`;
  return `import bonsai_widget as bonsai; bonsai.charts.compare(${JSON.stringify(path)}${inLanguage})`;
}

/** @param {LearnerRow} learner */
const isFinished = ({ game, lessons }) => (lessons ? lessons.done >= lessons.steps : game?.result);

/** @param {{learner: LearnerRow, onChoose: () => void}} props */
function Learner({ learner, onChoose }) {
  const { t, say } = usePage();
  const { name, connected, game, lessons, fault } = learner;
  const { result } = game ?? {};
  const states = [
    lessons && t("class.steps", { n: lessons.done, all: lessons.steps, lesson: say(lessons.at) }),
    game && !result && t("game.round", { n: game.round }),
    result && t(result.won ? "class.won" : "class.lost", { n: result.points }),
    fault && say(fault),
    !connected && t("company.away"),
  ];
  return (
    <li>
      <button
        type="button"
        class="bz-option bz-learner"
        data-action="learner"
        data-absent={flag(!connected)}
        data-finished={flag(isFinished(learner))}
        onClick={onChoose}
      >
        <strong class="bz-clip">{name}</strong>
        <span class="bz-small">{states.filter(Boolean).join(" · ")}</span>
        {lessons && <Meter have={lessons.done} need={lessons.steps} />}
        {!lessons && game && <Meter have={game.drawn + Number(!!result)} need={game.cards + 1} />}
      </button>
    </li>
  );
}

/** @param {{view: ClassView, learner: LearnerRow, onClose: () => void}} props */
function LearnerDialog({ view, learner: { id, name, link, game }, onClose }) {
  const { t, send } = usePage();
  // The page may be on a projector, so the learner's key shows only when it is asked for.
  const [shown, show] = useState("");
  return (
    <Dialog title={name} look="bz-seats" onClose={onClose}>
      {shown === "link" && (
        <Invitation fragment={link} language={view.language} about={t("class.own-link")} />
      )}
      {shown === "name" && (
        <NameForm
          name={name}
          onSave={(name) => {
            show("");
            send({ do: "rename-learner", id, name });
          }}
        />
      )}
      {shown === "remove" && (
        <Confirm
          text={t("class.confirm-remove", { name })}
          label={t("action.remove-learner")}
          onConfirm={() => send({ do: "remove-learner", id })}
          onCancel={() => show("")}
        />
      )}
      {!shown && (
        <>
          {game && (
            <Action
              action="watch-learner"
              onClick={() => send({ do: "open-link", text: `${view.fragment}/${id}` })}
            />
          )}
          <Action action="rename" onClick={() => show("name")} />
          <Action action="learner-link" onClick={() => show("link")} />
          <Action action="remove-learner" onClick={() => show("remove")} />
        </>
      )}
    </Dialog>
  );
}
