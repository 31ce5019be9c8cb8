// Buttons. None is ever `disabled`, which would drop the focus to the notebook.

import { useBoard } from "../context.js";
import { memo } from "../memo.js";
import { Glyph } from "./sprite.jsx";
import { tip } from "./tooltip.jsx";

/** @import { ComponentChildren } from "preact" */

/** @param {...unknown} names @returns {string} Those that are texts, as a class list. */
export const classes = (...names) => names.filter((name) => typeof name === "string").join(" ");

/** The value of an attribute that is either there or not. @param {unknown} set */
export const flag = (set) => (set ? "" : undefined);

/**
 * A control that isn't a move. Without `onClick` it sends its action to the kernel.
 * With a glyph and no children, the catalogue's `action.NAME` is its label and its tip.
 * @param {object} props
 * @param {string} props.action
 * @param {() => unknown} [props.onClick]
 * @param {string} [props.glyph]
 * @param {string} [props.look] Further classes.
 * @param {boolean} [props.off]
 * @param {boolean} [props.pressed]
 * @param {ComponentChildren} [props.children]
 */
function Control({ action, onClick, glyph, look, off, pressed, children }) {
  const { t, send } = useBoard();
  const label = glyph && !children ? t(`action.${action}`) : undefined;
  return (
    <button
      type="button"
      class={classes(label ? "bz-tool" : "bz-button", look)}
      data-action={action}
      aria-label={label}
      aria-disabled={off || undefined}
      aria-pressed={pressed}
      {...(label && tip("", label))}
      onClick={() => off || (onClick ? onClick() : send({ do: action }))}
    >
      {glyph && <Glyph name={glyph} />}
      {children ?? (glyph ? null : t(`action.${action}`))}
    </button>
  );
}

export const Action = memo(Control);

/** The action that names the way to each screen. */
const WAYS = { table: "to-game", setup: "new-game", lessons: "lessons", sandbox: "sandbox" };

/** The way to another screen. @param {{to: keyof typeof WAYS, look?: string}} props */
export function GoTo({ to, look }) {
  const { send } = useBoard();
  return <Action action={WAYS[to]} look={look} onClick={() => send({ do: "go", to })} />;
}

/**
 * Something that only explains itself: on hover, focus or tap.
 * With `skip`, the arrow keys reach it and Tab doesn't.
 * @param {{title: string, about: string, look?: string, skip?: boolean, children: ComponentChildren}} props
 */
export function Info({ title, about, look, skip, children }) {
  return (
    <button
      type="button"
      class={classes("bz-info", look)}
      tabIndex={skip ? -1 : undefined}
      aria-label={`${title}: ${about}`}
      {...tip(title, about)}
    >
      {children}
    </button>
  );
}
