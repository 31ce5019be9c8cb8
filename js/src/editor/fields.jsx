// The pieces of the editor's forms.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { focused } from "../browser/focus.js";
import { boardOf } from "../browser/surroundings.js";
import { usePage } from "../context.js";
import { flag } from "../parts/button.jsx";
import { Glyph } from "../parts/sprite.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { ProblemView } from "../client/protocol.js" */

/**
 * A section of a panel, marked if it has problems. Those are listed last, so that no control moves.
 * @param {{title: ComponentChildren, aside?: ComponentChildren, problems?: ProblemView[], children?: ComponentChildren}} props
 */
export function Section({ title, aside, problems = [], children }) {
  const { say } = usePage();
  return (
    <div class="bz-editor-section" data-faulty={flag(problems.length)}>
      <div class="bz-editor-line">
        <h3 class="bz-label">{title}</h3>
        {aside}
      </div>
      {children}
      {problems.map(({ text }) => (
        <p key={text.en} class="bz-problem">
          {say(text)}
        </p>
      ))}
    </div>
  );
}

/** A button that adds one, or takes one away. @param {{more: boolean, what: string, off?: boolean, onStep: (more: boolean) => unknown}} props */
export function StepButton({ more, what, off, onStep }) {
  return (
    <button
      type="button"
      class="bz-tool"
      aria-label={usePage().t(more ? "editor.more" : "editor.fewer", { what })}
      aria-disabled={off || undefined}
      onClick={() => off || onStep(more)}
    >
      <Glyph name={more ? "plus" : "minus"} />
    </button>
  );
}

/**
 * A field that sends its text when it loses the focus. Until then no view overwrites the typing.
 * @param {{name: string, label: string, value: string, placeholder?: string, numeric?: boolean, onEnter: (text: string) => unknown}} props
 */
export function TextField({ name, label, value, placeholder, numeric, onEnter }) {
  const { assets } = usePage();
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [entered, setEntered] = useState({});
  useLayoutEffect(() => {
    if (field.current) field.current.value = value;
  }, [value, entered]);
  // In Safari a tapped button takes no focus, and may remove the field before it was ever left.
  useLayoutEffect(() => {
    const input = /** @type {HTMLInputElement} */ (field.current);
    const board = boardOf(input);
    /** @param {Event} event */
    const leave = ({ target }) =>
      target !== input && focused(input) === input && board.focus({ preventScroll: true });
    board.addEventListener("click", leave, true);
    return () => board.removeEventListener("click", leave, true);
  }, []);
  return (
    <input
      ref={field}
      type="text"
      class={numeric ? "bz-editor-number" : undefined}
      inputMode={numeric ? "numeric" : undefined}
      data-field={name}
      aria-label={label}
      placeholder={placeholder}
      maxLength={numeric ? 7 : assets.longestName}
      onChange={async ({ currentTarget }) => {
        await onEnter(currentTarget.value);
        setEntered({}); // shows the session's value again, even if that hasn't changed
      }}
    />
  );
}

/** @param {{name: string, label: string, value: number, onEnter: (value: number) => unknown}} props */
export function NumberField({ name, label, value, onEnter }) {
  const { client, said } = usePage();
  /** @param {string} text */
  const enter = (text) => {
    const digits = text.normalize("NFKC").trim();
    if (/^\d+$/.test(digits)) return onEnter(Number(digits));
    client.tell({ text: said("editor.not-a-number") });
  };
  return (
    <div class="bz-editor-line">
      <span>{label}</span>
      <TextField name={name} label={label} value={`${value}`} numeric onEnter={enter} />
    </div>
  );
}
