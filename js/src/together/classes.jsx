// The sheet in which a teacher starts a class, or goes back to one.

import { useEffect, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { Action } from "../parts/button.jsx";
import { Dialog } from "../parts/dialog.jsx";
import { AidFields, Check, Choice, ScenarioChoice, SeedField } from "../parts/fields.jsx";

/** @import { Classes } from "../client/protocol.js" */

export function ClassesButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Action action="classes" look="bz-quiet" onClick={() => setOpen(true)} />
      {isOpen && <ClassesDialog onClose={() => setOpen(false)} />}
    </>
  );
}

/** @param {{onClose: () => void}} props */
function ClassesDialog({ onClose }) {
  const { t, say, date, send } = usePage();
  const [classes, setClasses] = useState(/** @type {Classes} */ ({ kept: [], lessons: [] }));
  useEffect(() => {
    send({ do: "list-classes" }).then((reply) => reply?.classes && setClasses(reply.classes));
  }, []);
  return (
    <Dialog title={t("action.classes")} look="bz-classes" onClose={onClose}>
      <p>{t("class.about")}</p>
      <ClassForm lessons={classes.lessons} />
      {classes.kept.length > 0 && <h4 class="bz-label">{t("class.kept")}</h4>}
      {classes.kept.map(({ fragment, title, learners, time }) => (
        <button
          key={fragment}
          type="button"
          class="bz-option"
          data-action="open-class"
          onClick={() => send({ do: "open-link", text: fragment })}
        >
          <strong>{say(title)}</strong>
          <span class="bz-small">{`${t("class.learners", { n: learners })} · ${date(time)}`}</span>
        </button>
      ))}
    </Dialog>
  );
}

/** @param {{lessons: Classes["lessons"]}} props */
function ClassForm({ lessons }) {
  const { assets, client, t, say, send } = usePage();
  const [form, setForm] = useState({
    task: "deal",
    rival: "easy",
    scenario: Object.keys(assets.scenarios)[0],
    lessons: /** @type {string[]} */ ([]),
    link: "",
    seed: "",
    hints: false,
    undo: true,
  });
  /** @param {Partial<typeof form>} change */
  const set = (change) => setForm((before) => ({ ...before, ...change }));
  const { task, seed, hints, undo } = form;
  const ticked = lessons.map(({ id }) => id).filter((id) => form.lessons.includes(id));
  /** @type {Record<string, string>} */
  const links = {
    deal: `#play?players=me,${form.rival}`,
    scenario: `#play?scenario=${form.scenario}`,
    lessons: `#learn/${ticked}`,
    link: form.link,
  };
  return (
    <>
      <div class="bz-fields">
        <Choice
          name="task"
          options={Object.keys(links)}
          value={task}
          label={(one) => t(`class.task-${one}`)}
          onPick={(task) => set({ task })}
        />
        {task === "deal" && (
          <Choice
            name="rival"
            options={Object.keys(assets.bots)}
            value={form.rival}
            label={(one) => say(assets.bots[one])}
            onPick={(rival) => set({ rival })}
          />
        )}
        {task === "scenario" && (
          <ScenarioChoice value={form.scenario} onPick={(scenario) => set({ scenario })} />
        )}
        {task === "link" && (
          <label class="bz-field">
            <span class="bz-label">{t("share.link")}</span>
            <input
              type="text"
              inputMode="url"
              data-field="class-link"
              placeholder={t("class.link-about")}
              value={form.link}
              onInput={({ currentTarget }) => set({ link: currentTarget.value })}
            />
          </label>
        )}
        {task === "lessons" ? (
          <div class="bz-class-lessons">
            {lessons.map(({ id, title }, at) => (
              <Check
                key={id}
                name={`lesson-${id}`}
                checked={ticked.includes(id)}
                onChange={(on) =>
                  set({ lessons: on ? [...ticked, id] : ticked.filter((one) => one !== id) })
                }
              >
                {t("lesson.title", { n: at + 1, title: say(title) })}
              </Check>
            ))}
            <p class="bz-small">{t("class.none-chosen")}</p>
          </div>
        ) : (
          <>
            {task === "link" && <p class="bz-small">{t("class.link-first")}</p>}
            <AidFields aids={form} onChange={set} />
            <SeedField seed={seed} onChange={set} />
          </>
        )}
      </div>
      <Action
        action="start-class"
        look="bz-primary bz-large"
        off={!links[task].trim()}
        onClick={() =>
          send({
            do: "start-class",
            link: links[task],
            seed,
            hints,
            undo,
            revision: client.view.revision,
          })
        }
      />
    </>
  );
}
