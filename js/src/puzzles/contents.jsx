// The puzzles by theme and grade, with how many of each are solved.

import { usePage } from "../context.js";
import { solvedIds } from "../keeping/solved.js";
import { flag, GoTo } from "../parts/button.jsx";
import { Dialog } from "../parts/dialog.jsx";
import { firstUnsolved, inOrder } from "./order.js";

/** @param {{view: import("../client/protocol.js").PuzzleView, onClose: () => void}} props */
export function PuzzleContents({ view, onClose }) {
  const { t, send } = usePage();
  const { sets } = view;
  const solved = solvedIds();
  const grades = [...new Set(sets.map(({ grade }) => grade))];
  const themes = [null, ...new Set(sets.map(({ theme }) => theme))];
  /** @param {string[]} ids */
  const count = (ids) => ({ n: ids.filter((id) => solved.has(id)).length, all: ids.length });

  /** @param {string | null} theme @param {number} grade */
  function cell(theme, grade) {
    const ids = inOrder(sets, theme, grade);
    const { n, all } = count(ids);
    const names = { theme: t(`theme.${theme ?? "all"}`), grade: t(`grade.${grade}`) };
    return (
      all > 0 && (
        <button
          type="button"
          class="bz-option bz-figure"
          data-puzzles={`${theme ?? "all"}-${grade}`}
          data-met={flag(n === all)}
          style={`--share:${n / all}`}
          aria-label={t("puzzle.set", { ...names, n, all })}
          aria-current={(theme === view.theme && ids.includes(view.id)) || undefined}
          onClick={() => {
            onClose();
            send({ do: "open-puzzle", id: firstUnsolved(ids, solved), theme });
          }}
        >
          {`${n} / ${all}`}
        </button>
      )
    );
  }

  return (
    <Dialog title={t("action.puzzles")} look="bz-puzzle-contents" onClose={onClose}>
      <p class="bz-small">{t("puzzle.count", count(inOrder(sets, null)))}</p>
      <table>
        <thead>
          <tr>
            <td />
            {grades.map((grade) => (
              <th key={grade} scope="col" class="bz-label">
                {t(`grade.${grade}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {themes.map((theme) => (
            <tr key={theme}>
              <th scope="row">{t(`theme.${theme ?? "all"}`)}</th>
              {grades.map((grade) => (
                <td key={grade}>{cell(theme, grade)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="bz-buttons">
        <GoTo to="setup" />
        <GoTo to="lessons" />
        {view.hasGame && <GoTo to="game" />}
      </div>
    </Dialog>
  );
}
