// The fields of the forms that set up a game or a class.

import { usePage } from "../context.js";

/**
 * @param {object} props
 * @param {string} props.name
 * @param {string[]} props.options
 * @param {string} props.value
 * @param {(option: string) => string} props.label
 * @param {(option: string) => void} props.onPick
 * @param {import("preact").ComponentChildren} [props.children]
 */
export function Choice({ name, options, value, label, onPick, children }) {
  const title = usePage().t(`setup.${name}`);
  return (
    <div class="bz-field">
      <span class="bz-label">{title}</span>
      <fieldset class="bz-chips" aria-label={title}>
        {options.map((option) => (
          <button
            key={option}
            type="button"
            class="bz-chip"
            data-option={option}
            aria-pressed={option === value}
            onClick={() => onPick(option)}
          >
            {label(option)}
          </button>
        ))}
        {children}
      </fieldset>
    </div>
  );
}

/** @param {{aids: {hints: boolean, undo: boolean}, onChange: (change: {hints?: boolean, undo?: boolean}) => void}} props */
export function AidFields({ aids, onChange }) {
  const { t } = usePage();
  return (
    <div class="bz-field">
      <span class="bz-label">{t("setup.aids")}</span>
      <span class="bz-checks">
        {
          /** @type {const} */ (["hints", "undo"]).map((aid) => (
            <label key={aid} class="bz-check">
              <input
                type="checkbox"
                data-field={aid}
                checked={aids[aid]}
                onChange={(event) => onChange({ [aid]: event.currentTarget.checked })}
              />
              {t(`setup.${aid}`)}
            </label>
          ))
        }
      </span>
    </div>
  );
}

/** The children go above it. @param {{seed: string, hidden?: boolean, onChange: (change: {seed: string}) => void, children?: import("preact").ComponentChildren}} props */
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
