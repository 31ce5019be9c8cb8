// The session's charts, in a sheet over the page. Python defines them, and plotly.js draws them.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { Action } from "../parts/button.jsx";
import { fileAddress } from "./files.js";

/** @import { Figures } from "../client/protocol.js" */
/** @typedef {{newPlot: (place: Element, figure: object) => Promise<unknown>, purge: (place: Element) => void}} Plotly */

/** @type {Promise<Plotly> | undefined} */
let plotly;

/** Loads plotly.js at its first use, since it is several times as large as the rest of the page. */
function loadPlotly(address = "plotly.min.js") {
  plotly ??= new Promise((loaded, failed) => {
    const script = document.createElement("script");
    script.src = fileAddress(address);
    script.onload = () => loaded(Reflect.get(window, "Plotly"));
    script.onerror = () => {
      plotly = undefined;
      script.remove();
      failed();
    };
    document.head.append(script);
  });
  return plotly;
}

/** @param {{seat: number, onClose: () => void}} props */
export function Charts({ seat, onClose }) {
  const { host, language, send, t } = usePage();
  const sheet = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [tries, setTries] = useState(0);
  const [found, setFound] = useState(/** @type {[Plotly, Figures] | "failed" | null} */ (null));
  useLayoutEffect(() => sheet.current?.showModal(), []);

  useEffect(() => {
    setFound(null);
    send({ do: "charts", seat });
    Promise.all([loadPlotly(host.plotly).catch(() => null), send({ do: "figures" })]).then(
      ([library, reply]) =>
        setFound(library && reply?.figures ? [library, reply.figures] : "failed"),
    );
  }, [seat, language, tries]);

  // The browser's Back button can change the screen behind the sheet.
  useEffect(() => {
    addEventListener("popstate", onClose);
    return () => removeEventListener("popstate", onClose);
  }, []);

  return (
    <dialog
      ref={sheet}
      class="bz-charts"
      aria-label={t("action.charts")}
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="bz-dialog-head">
        <h3 class="bz-heading">{t("action.charts")}</h3>
        <Action action="close" glyph="close" onClick={() => sheet.current?.close()} />
      </div>
      {Array.isArray(found) ? (
        found[1].texts.map((text) => (
          <Chart key={text} library={found[0]} text={text} config={found[1].config} />
        ))
      ) : (
        <div class="bz-charts-waiting" role="status">
          <p>{t(found ? "page.charts-failed" : "page.charts-loading")}</p>
          {found ? <Action action="retry" onClick={() => setTries(tries + 1)} /> : <progress />}
        </div>
      )}
    </dialog>
  );
}

/** @param {{library: Plotly, text: string, config: Figures["config"]}} props */
function Chart({ library, text, config }) {
  const place = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [figure] = useState(() => JSON.parse(text));
  useEffect(() => {
    const element = /** @type {HTMLElement} */ (place.current);
    library.newPlot(element, { ...figure, config });
    return () => library.purge(element);
  }, []);
  return <div ref={place} style={{ height: `${figure.layout.height}px` }} />;
}
