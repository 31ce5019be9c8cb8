// A text to pass on, with the button that copies it.

import { useEffect, useRef, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { Action } from "./button.jsx";

/**
 * @param {object} props
 * @param {string} props.text
 * @param {string} props.name The field's `data-field`.
 * @param {string} props.label
 * @param {number} [props.rows] Left out for a text of one line.
 * @param {string} [props.look] The button's classes.
 * @param {boolean} [props.atOnce] Whether to copy the text as soon as it is shown.
 */
export function CopyField({ text, name, label, rows, look = "bz-primary", atOnce }) {
  const { t } = usePage();
  const field = useRef(/** @type {any} */ (null));
  const [tried, setTried] = useState({ text: "", copied: false });
  const copy = async () => setTried({ text, copied: await copyFrom(field.current) });
  useEffect(() => void (atOnce && copy()), []);
  const outcome = text && tried.text === text && (tried.copied ? "copied" : "copy-by-hand");
  const Field = rows ? "textarea" : "input";
  return (
    <div class="bz-copy">
      <Field
        ref={field}
        {...(rows ? { rows } : { type: "text" })}
        readOnly
        data-field={name}
        aria-label={label}
        value={text}
        onFocus={() => field.current.select()}
      />
      <Action
        action="copy-link"
        glyph={outcome === "copied" ? "check" : "copy"}
        look={look}
        off={!text}
        onClick={copy}
      >
        {t(outcome === "copied" ? "share.copied" : "action.copy-link")}
      </Action>
      <p class={outcome === "copy-by-hand" ? "bz-small" : "bz-spoken"} role="status">
        {outcome && t(`share.${outcome}`)}
      </p>
    </div>
  );
}

/** Copies a field's text, or else leaves it selected and gives false. @param {HTMLInputElement | HTMLTextAreaElement} field */
async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page that is served over plain HTTP has no clipboard, and a frame may be refused it.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}
