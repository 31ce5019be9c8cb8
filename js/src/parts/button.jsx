// Buttons. None is ever `disabled`, which would drop the focus to the notebook.

import { usePage } from "../context.js";
import { memo } from "./memo.js";
import { Glyph } from "./sprite.jsx";
import { tip } from "./tooltip.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Action as Sent } from "../client/protocol.js" */

/** @param {...unknown} names @returns {string} Those that are texts, as a class list. */
export const classes = (...names) => names.filter((name) => typeof name === "string").join(" ");

/** The value of an attribute that is either there or not. @param {unknown} set */
export const flag = (set) => (set ? "" : undefined);

/**
 * A control that isn't a move. A click sends `sends` to the session, or calls `onClick`.
 * With no children its words are the catalogue's `action.NAME`. A glyph then stands alone, with
 * those words as its label and its tip, unless it is `withText`.
 * @param {object} props
 * @param {string} props.action
 * @param {Sent} [props.sends] Left out, the action of the same name is sent.
 * @param {() => unknown} [props.onClick]
 * @param {string} [props.glyph]
 * @param {boolean} [props.withText]
 * @param {string} [props.name] Replaces a lone glyph's label.
 * @param {string} [props.look] Further classes.
 * @param {boolean} [props.off]
 * @param {boolean} [props.pressed]
 * @param {ComponentChildren} [props.children]
 */
function ActionButton(props) {
  const { action, sends, onClick, glyph, withText, name, look, off, pressed, children } = props;
  const { host, t, send } = usePage();
  if (host.actions && !host.actions.includes(action)) return null;
  const label = glyph && !children && !withText ? (name ?? t(`action.${action}`)) : undefined;
  return (
    <button
      type="button"
      class={classes(label ? "bz-tool" : "bz-button", look)}
      data-action={action}
      aria-label={label}
      aria-disabled={off || undefined}
      aria-pressed={pressed}
      {...(label && tip("", label))}
      onClick={() =>
        off || (onClick ? onClick() : send(sends ?? /** @type {Sent} */ ({ do: action })))
      }
    >
      {glyph && <Glyph name={glyph} />}
      {children ?? (label ? null : t(`action.${action}`))}
    </button>
  );
}

export const Action = memo(ActionButton);

/** A menu's row that is on or off. @param {{action: string, glyph: string, on: boolean, onClick: () => void}} props */
export function Switch({ action, glyph, on, onClick }) {
  return (
    <Action action={action} glyph={glyph} look="bz-quiet" pressed={on} onClick={onClick}>
      {usePage().t(`action.${action}`)}
      <span class="bz-tick" data-met={flag(on)}>
        {on && <Glyph name="check" />}
      </span>
    </Action>
  );
}

/** Each screen's action, which names the button that opens it. */
const ACTION_BY_SCREEN = {
  game: "to-game",
  setup: "new-game",
  lessons: "lessons",
  editor: "editor",
  puzzles: "puzzles",
  "my-progress": "results",
};

/** A button that opens another screen. @param {{to: keyof typeof ACTION_BY_SCREEN} & Partial<Parameters<typeof ActionButton>[0]>} props */
export function GoTo({ to, ...more }) {
  // A server's guest has one game, and the lessons.
  if (usePage().host.server?.isGuest && to !== "game" && to !== "lessons") return null;
  return <Action action={ACTION_BY_SCREEN[to]} sends={{ do: "go", to }} withText {...more} />;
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
      aria-label={usePage().labelled(title, about)}
      {...tip(title, about)}
    >
      {children}
    </button>
  );
}
