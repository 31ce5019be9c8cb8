// The button that opens a saved game.

import { useRef } from "preact/hooks";
import { useBoard } from "../context.js";
import { openGame } from "../files.js";
import { Action } from "./button.jsx";

/** @param {{onChosen?: () => void}} props */
export function Opener({ onChosen }) {
  const board = useBoard();
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  return (
    <>
      <Action action="open" glyph="open" onClick={() => input.current?.click()}>
        {board.t("action.open")}
      </Action>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) openGame(board, file);
          currentTarget.value = ""; // or the same file could not be chosen twice
          onChosen?.();
        }}
      />
    </>
  );
}
