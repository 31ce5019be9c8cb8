// The button that chooses a file to open.

import { useRef } from "preact/hooks";
import { openFile } from "../browser/opening-files.js";
import { usePage } from "../context.js";
import { Action } from "./button.jsx";

/** @param {{onChosen?: () => void}} props */
export function OpenButton({ onChosen }) {
  const page = usePage();
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  return (
    <>
      <Action action="open" glyph="open" withText onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) openFile(page, file);
          currentTarget.value = ""; // or the same file could not be chosen twice
          onChosen?.();
        }}
      />
    </>
  );
}
