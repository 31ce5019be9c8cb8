// The options that the Analysis switch has valued, as a context for the table's parts.

import { createContext } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { boardOf } from "../browser/surroundings.js";
import { parseCell } from "../table/hex.js";

/** @import { AnalysisView, OptionView } from "../client/protocol.js" */

// A click made while the session thinks has to wait, so positions passed quickly aren't analysed.
const PAUSE = 300;

export const AnalysisContext = createContext(/** @type {AnalysisView | null} */ (null));

export const useAnalysis = () => useContext(AnalysisContext);

/**
 * Asks for a view's analysis when it is due, and returns the options to show.
 * @param {import("../client/protocol.js").View} view @param {import("../client/client.js").Client} client
 */
export function useAnalysisOf(view, client) {
  const analysis = "analysis" in view ? view.analysis : null;
  const { revision } = view;
  const due = analysis?.due;
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => client.send({ do: "analyse", revision }), PAUSE);
    return () => clearTimeout(timer);
  }, [client, due, revision]);
  // While a move is drawn ahead of its reply, these figures are for the position before it.
  const moved = client.awaited.some((action) => action.do === "play");
  return useMemo(
    () => (analysis && moved ? { ...analysis, due: true, options: [] } : analysis),
    [analysis, moved],
  );
}

/** The best option whose move is this one, or starts with these words. @param {AnalysisView | null} analysis @param {string} move */
export const optionFor = (analysis, move) =>
  analysis?.options.find((one) => one.move === move || one.move.startsWith(`${move} `));

/** @param {OptionView} option */
export function cellOfOption({ move }) {
  const name = move.split(" ").find((word) => word.includes(","));
  return name && parseCell(name);
}

/** The move whose control or value has the pointer or the focus. @param {import("preact").RefObject<Element | null>} inside */
export function usePointedMove(inside) {
  const [move, setMove] = useState("");
  useEffect(() => {
    const board = inside.current && boardOf(inside.current);
    /** @param {Event} event */
    const follow = ({ target }) => {
      const near = /** @type {Element} */ (target).closest("button, [data-move], [data-valued]");
      const valued = near?.querySelector("[data-valued]") ?? near;
      setMove(valued?.getAttribute("data-valued") ?? valued?.getAttribute("data-move") ?? "");
    };
    const listeners = new AbortController();
    for (const type of ["pointermove", "pointerdown", "focusin"])
      board?.addEventListener(type, follow, { signal: listeners.signal });
    return () => listeners.abort();
  }, []);
  return move;
}

/** The kind of tile that a move places, if it places one. @param {string | null} [move] */
export const placedKind = (move) => (move?.startsWith("place") ? move.split(" ")[1] : undefined);
