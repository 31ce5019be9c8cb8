// The problems that make the table impossible. Each leads to where it can be put right.

import { usePage } from "../context.js";
import { Glyph } from "../parts/sprite.jsx";

/** @import { ProblemView } from "../client/protocol.js" */

/** @param {{problems: ProblemView[], onShow: (problem: ProblemView) => void}} props */
export function ProblemList({ problems, onShow }) {
  const { say } = usePage();
  return (
    <ul class="bz-editor-problems">
      {problems.map((problem) => (
        <li key={problem.text.en}>
          <button
            type="button"
            class="bz-option"
            data-problem={problem.part}
            onClick={() => onShow(problem)}
          >
            <span>{say(problem.text)}</span>
            <Glyph name="forward" />
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Notes on what is legal, but may have been entered by mistake. @param {{notes: ProblemView[]}} props */
export function Notes({ notes }) {
  const { say } = usePage();
  return notes.map(({ text }) => (
    <p key={text.en} class="bz-editor-note">
      {say(text)}
    </p>
  ));
}
