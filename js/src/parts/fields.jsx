// The pieces of the forms.

import { usePage } from "../context.js";

/** @import { ComponentChildren } from "preact" */

/** @param {{name: string, pressed: boolean, onPick: () => unknown, label?: string, children: ComponentChildren}} props */
export function Chip({ name, pressed, onPick, label, ...more }) {
  return (
    <button
      type="button"
      class="bz-chip"
      data-option={name}
      aria-label={label}
      aria-pressed={pressed}
      onClick={onPick}
      {...more}
    />
  );
}

/** @param {{name: string, checked: boolean, onChange: (checked: boolean) => unknown, children: ComponentChildren}} props */
export function Check({ name, checked, onChange, children }) {
  return (
    <label class="bz-check">
      <input
        type="checkbox"
        data-field={name}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}

/** The computer's levels, within a `select`. */
export function BotOptions() {
  const { assets, t, say } = usePage();
  return Object.entries(assets.bots).map(([level, label]) => (
    <option key={level} value={level}>
      {t("setup.computer", { level: say(label) })}
    </option>
  ));
}

/**
 * A row of chips, of which one is chosen. Its title is the catalogue's `setup.NAME`.
 * @param {object} props
 * @param {string} props.name
 * @param {string[]} props.options
 * @param {string} props.value
 * @param {(option: string) => string} props.label
 * @param {(option: string) => void} props.onPick
 * @param {ComponentChildren} [props.children]
 */
export function Choice({ name, options, value, label, onPick, children }) {
  const title = usePage().t(`setup.${name}`);
  return (
    <div class="bz-field">
      <span class="bz-label">{title}</span>
      <fieldset class="bz-chips" aria-label={title}>
        {options.map((option) => (
          <Chip key={option} name={option} pressed={option === value} onPick={() => onPick(option)}>
            {label(option)}
          </Chip>
        ))}
        {children}
      </fieldset>
    </div>
  );
}

/** @param {{value: string, onPick: (scenario: string) => void, children?: ComponentChildren}} props */
export function ScenarioChoice(props) {
  const { assets, say } = usePage();
  return (
    <Choice
      name="scenario"
      options={Object.keys(assets.scenarios)}
      label={(one) => say(assets.scenarios[one].label)}
      {...props}
    />
  );
}

const AIDS = /** @type {const} */ (["hints", "undo"]);

/** @param {{aids: {hints: boolean, undo: boolean}, onChange: (change: {hints?: boolean, undo?: boolean}) => void}} props */
export function AidFields({ aids, onChange }) {
  const { t } = usePage();
  return (
    <div class="bz-field">
      <span class="bz-label">{t("setup.aids")}</span>
      <span class="bz-checks">
        {AIDS.map((aid) => (
          <Check
            key={aid}
            name={aid}
            checked={aids[aid]}
            onChange={(on) => onChange({ [aid]: on })}
          >
            {t(`setup.${aid}`)}
          </Check>
        ))}
      </span>
    </div>
  );
}

/** The field for a deal's seed, with the children above it. @param {{seed: string, hidden?: boolean, onChange: (change: {seed: string}) => void, children?: ComponentChildren}} props */
export function SeedField({ seed, hidden, onChange, children }) {
  const { t } = usePage();
  return (
    <div class="bz-field">
      <span class="bz-label">{t("setup.seed")}</span>
      <div class="bz-deal">
        {children}
        <input
          type="text"
          inputMode="numeric"
          data-field="seed"
          enterKeyHint="go"
          hidden={hidden}
          aria-label={t("setup.seed")}
          placeholder={t("setup.seed-about")}
          value={seed}
          onInput={(event) => onChange({ seed: event.currentTarget.value })}
        />
      </div>
    </div>
  );
}
