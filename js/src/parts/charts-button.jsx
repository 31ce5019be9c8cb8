// The button that shows the charts: in a sheet on the plain page, and below the board in a notebook.

import { useRef } from "preact/hooks";
import { leaveFullScreen } from "../browser/full-screen.js";
import { boardOf, prefersLessMotion } from "../browser/surroundings.js";
import { usePage } from "../context.js";
import { Action } from "./button.jsx";

// How long to keep scrolling to the charts, in milliseconds. The notebook grows as they are drawn.
const DRAWING_TIME = 600;

/** @param {{seat: number, look?: string}} props */
export function ChartsButton({ seat, look }) {
  const { host, t, send } = usePage();
  const label = useRef(/** @type {HTMLElement | null} */ (null));
  const show = async () => {
    if (host.showCharts) return host.showCharts(seat);
    if (label.current) await leaveFullScreen(boardOf(label.current));
    await send({ do: "charts", seat });
    const charts = label.current?.closest(".bz-with-charts")?.lastElementChild;
    setTimeout(
      () => charts?.scrollIntoView({ behavior: prefersLessMotion() ? "auto" : "smooth" }),
      DRAWING_TIME,
    );
  };
  return (
    <Action action="charts" glyph="charts" look={look} onClick={show}>
      <span ref={label}>{t("action.charts")}</span>
    </Action>
  );
}
