// Correcting a player's name.

import { useEffect, useRef, useState } from "preact/hooks";
import { submits } from "../browser/keyboard.js";
import { usePage } from "../context.js";
import { Action } from "../parts/button.jsx";

/** @param {{name: string, onSave: (name: string) => void}} props */
export function NameForm({ name: before, onSave }) {
  const { t } = usePage();
  const [name, setName] = useState(before);
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useEffect(() => field.current?.select(), []);
  return (
    <div class="bz-name-form">
      <input
        ref={field}
        type="text"
        data-field="name"
        aria-label={t("setup.name")}
        enterKeyHint="done"
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
        onKeyDown={(event) => submits(event) && onSave(name)}
      />
      <Action action="save-name" look="bz-primary" onClick={() => onSave(name)} />
    </div>
  );
}
