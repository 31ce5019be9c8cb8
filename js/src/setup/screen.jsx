// The set-up screen.

import { useState } from "preact/hooks";
import { submits } from "../browser/keyboard.js";
import { usePage } from "../context.js";
import { Action } from "../parts/button.jsx";
import {
  AidFields,
  BotOptions,
  Check,
  Chip,
  Choice,
  ScenarioChoice,
  SeedField,
} from "../parts/fields.jsx";
import { Glaze } from "../parts/glaze.jsx";
import { Header } from "../parts/header.jsx";
import { Sprite } from "../parts/sprite.jsx";
import { tip } from "../parts/tooltip.jsx";
import { levelText } from "../table/texts.js";
import { Welcome } from "./welcome.jsx";

/** @typedef {{name: string, bot: string}} Seat */

const FRIEND = "friend";
const MODES = ["rivals", "solo", "scenario"];

/** @param {import("../client/protocol.js").Assets} assets */
const firstForm = (assets) => ({
  mode: "rivals",
  count: 2,
  seats: assets.glazes.map((_, seat) => ({ name: "", bot: seat ? "easy" : "" })),
  level: assets.defaultLevel,
  scenario: Object.keys(assets.scenarios)[0],
  goals: "random",
  colours: Object.keys(assets.colours).slice(0, assets.coloursDrawn),
  tokonoma: false,
  winnable: false,
  hints: true,
  undo: true,
  seed: "",
});

/** Each board's last form. The next game is likely to be for the same people. @type {WeakMap<object, ReturnType<typeof firstForm>>} */
const lastForms = new WeakMap();

/** @param {{view: import("../client/protocol.js").SetupView}} props */
export function SetupScreen({ view }) {
  const { host, t } = usePage();
  return (
    <>
      <Header title={t("board.name")} />
      <div class="bz-setup">
        <Welcome view={view} />
        {!host.actions && <Form />}
      </div>
    </>
  );
}

function Form() {
  const page = usePage();
  const { assets, client, t, say, said, send } = page;
  const [form, setForm] = useState(lastForms.get(client) ?? firstForm(assets));
  /** @param {Partial<typeof form>} change */
  const set = (change) => setForm((before) => ({ ...before, ...change }));
  lastForms.set(client, form);
  const { mode, colours } = form;
  const seats = form.seats.slice(0, mode === "rivals" ? form.count : 1);
  const goalWays = [
    "random",
    "chosen",
    ...(seats.length < assets.fewestWithoutGoals ? [] : ["none"]),
  ];
  const goals = goalWays.includes(form.goals) ? form.goals : "random";

  /** Changes a seat. Seating the first friend turns the hints off. @param {number} at @param {Seat} seat */
  const setSeat = (at, seat) => {
    const isFirstFriend = seat.bot === FRIEND && !seats.some(({ bot }) => bot === FRIEND);
    set({ seats: form.seats.with(at, seat), hints: form.hints && !isFirstFriend });
  };

  const offersWinnable = mode === "scenario" && assets.scenarios[form.scenario].winnable;
  // A winnable deal has a fixed order of cards, so the seed and Tokonoma don't apply.
  const winnable = offersWinnable && form.winnable;

  const lacksColours =
    mode !== "scenario" && goals === "chosen" && colours.length < assets.coloursDrawn;
  const start = async () => {
    if (lacksColours) return client.tell({ text: said("setup.goals-lacking") });
    await send({
      do: "start",
      seats,
      seed: winnable ? "" : form.seed,
      tokonoma: !winnable && form.tokonoma,
      winnable,
      hints: form.hints,
      undo: form.undo,
      level: mode === "solo" ? form.level : null,
      scenario: mode === "scenario" ? form.scenario : null,
      goals: mode === "scenario" || goals === "random" ? null : goals === "none" ? [] : colours,
    });
    // The seed is cleared, so that the next game gets another deal.
    if (client.view.screen !== "setup") lastForms.set(client, { ...form, seed: "" });
  };

  /** @param {KeyboardEvent} event */
  const startOnEnter = (event) => {
    if (!(event.target instanceof HTMLInputElement && submits(event))) return;
    event.preventDefault();
    start();
  };

  const scenario = assets.scenarios[form.scenario];
  const counts = assets.glazes.map((_, seat) => `${seat + 1}`).slice(1, assets.mostPlayers);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it listens for the fields within
    <div class="bz-form bz-panel" onKeyDown={startOnEnter}>
      <div class="bz-fields">
        <Choice
          name="mode"
          options={MODES}
          value={mode}
          label={(one) => t(`setup.mode-${one}`)}
          onPick={(one) => set({ mode: one })}
        />
        {mode === "rivals" && (
          <Choice
            name="count"
            options={counts}
            value={`${form.count}`}
            label={String}
            onPick={(one) => set({ count: Number(one) })}
          />
        )}
        {mode === "solo" && (
          <Choice
            name="level"
            options={Object.keys(assets.levels)}
            value={form.level}
            label={(one) => levelText(page, one)}
            onPick={(level) => set({ level })}
          />
        )}
        {mode === "scenario" && (
          <ScenarioChoice value={form.scenario} onPick={(one) => set({ scenario: one })}>
            <div class="bz-scenario">
              <p>{say(scenario.rule)}</p>
              {scenario.goals.map((goal) => (
                <Sprite key={goal} name={`goal-${goal}`} shape="goal" />
              ))}
              <Action
                action="walkthrough"
                glyph="resume"
                look="bz-quiet"
                withText
                sends={{ do: "walkthrough", scenario: form.scenario }}
              />
            </div>
          </ScenarioChoice>
        )}
        {seats.map((seat, at) => (
          <SeatFields key={at} at={at} seat={seat} onChange={(changed) => setSeat(at, changed)} />
        ))}
        {mode !== "scenario" && (
          <Choice
            name="goals"
            options={goalWays}
            value={goals}
            label={(one) => t(`setup.goals-${one}`)}
            onPick={(one) => set({ goals: one })}
          >
            {goals === "chosen" && <Colours chosen={colours} onChange={set} />}
          </Choice>
        )}
        <label class="bz-field" hidden={winnable}>
          <span class="bz-label">{t("setup.tokonoma")}</span>
          <span class="bz-check">
            <input
              type="checkbox"
              data-field="tokonoma"
              checked={form.tokonoma}
              onChange={(event) => set({ tokonoma: event.currentTarget.checked })}
            />
            {t("setup.tokonoma-about")}
          </span>
        </label>
        <AidFields aids={form} onChange={set} />
        <SeedField seed={form.seed} hidden={winnable} onChange={set}>
          {offersWinnable && (
            <Check name="winnable" checked={winnable} onChange={(on) => set({ winnable: on })}>
              {t("setup.winnable")}
            </Check>
          )}
          {winnable && <p class="bz-small">{t("setup.winnable-about")}</p>}
        </SeedField>
      </div>
      <Action action="start" look="bz-primary bz-large" onClick={start} />
    </div>
  );
}

/** The goals' colours. One too many replaces the first chosen. @param {{chosen: string[], onChange: (change: {colours: string[]}) => void}} props */
function Colours({ chosen, onChange }) {
  const { assets, say } = usePage();
  /** @param {string} colour */
  const toggled = (colour) =>
    chosen.includes(colour)
      ? chosen.filter((one) => one !== colour)
      : [...chosen, colour].slice(-assets.coloursDrawn);
  return (
    <div class="bz-colours">
      {Object.entries(assets.colours).map(([colour, label]) => (
        <Chip
          key={colour}
          name={colour}
          label={say(label)}
          pressed={chosen.includes(colour)}
          {...tip(say(label), say(assets.goals[`${colour}-small`].demand))}
          onPick={() => onChange({ colours: toggled(colour) })}
        >
          <Sprite name={`goal-${colour}-small`} shape="goal" />
        </Chip>
      ))}
    </div>
  );
}

/** @param {{at: number, seat: Seat, onChange: (seat: Seat) => void}} props */
function SeatFields({ at, seat, onChange }) {
  const { assets, host, t } = usePage();
  const n = at + 1;
  return (
    <div class="bz-field">
      <span class="bz-label">
        <Glaze seat={at} />
        {t("setup.seat", { n })}
      </span>
      <span class="bz-seat">
        <select
          data-field={`seat-${n}`}
          aria-label={t("setup.who", { n })}
          value={seat.bot}
          onChange={(event) => onChange({ ...seat, bot: event.currentTarget.value })}
        >
          <option value="">{t("setup.person")}</option>
          {host.server && <option value={FRIEND}>{t("setup.friend")}</option>}
          <BotOptions />
        </select>
        <input
          type="text"
          data-field={`name-${n}`}
          aria-label={t("setup.name-of", { n })}
          placeholder={t("setup.name")}
          enterKeyHint="go"
          maxLength={assets.longestName}
          value={seat.name}
          onInput={(event) => onChange({ ...seat, name: event.currentTarget.value })}
        />
      </span>
    </div>
  );
}
