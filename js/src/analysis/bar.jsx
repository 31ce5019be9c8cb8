// The Analysis switch, and the bar that tells of the best move or the one that is pointed at.

import { useRef } from "preact/hooks";
import { usePage } from "../context.js";
import { Action, flag, Info, Switch } from "../parts/button.jsx";
import { cellOfOption, optionFor, useAnalysis, usePointedMove } from "./options.js";
import { Value } from "./values.jsx";

/** @import { AnalysisView, OptionView } from "../client/protocol.js" */

const OFF = /** @type {const} */ ({ do: "switch-analysis", on: false });

/** @param {{onSwitched: () => void}} props */
export function AnalysisSwitch({ onSwitched }) {
  const { send } = usePage();
  const on = Boolean(useAnalysis());
  const onClick = () => {
    send({ do: "switch-analysis", on: !on });
    onSwitched();
  };
  return <Switch action="analysis" glyph="charts" on={on} onClick={onClick} />;
}

/** The same switch among the header's tools. @param {{covered: boolean}} props While the menu covers it, the menu's own is the one to drive. */
export function AnalysisTool({ covered }) {
  const { t, send } = usePage();
  const on = Boolean(useAnalysis());
  return (
    <Action
      action={covered ? "" : "analysis"}
      glyph="charts"
      look="bz-quiet bz-analysis-tool"
      pressed={on}
      onClick={() => send({ do: "switch-analysis", on: !on })}
    >
      {t("action.analysis")}
    </Action>
  );
}

/** @param {{listed?: boolean}} props `listed` is for a table with no buttons to write their values on. */
export function AnalysisBar({ listed }) {
  const analysis = useAnalysis();
  return analysis && <Bar analysis={analysis} listed={listed} />;
}

/** @param {{analysis: AnalysisView, listed?: boolean}} props */
function Bar({ analysis, listed }) {
  const { t, say } = usePage();
  /** @param {OptionView} option */
  const figures = ({ points, chance }) =>
    t(chance ? "options.figures" : "options.points", { points, chance });
  const bar = useRef(/** @type {HTMLDivElement | null} */ (null));
  const pointed = optionFor(analysis, usePointedMove(bar));
  const { options, withheld, quality } = analysis;
  const played = optionFor(analysis, analysis.played ?? "");
  const [best] = options;
  /** @param {OptionView} option */
  const told = (option) => {
    let role = option.best ? "best" : "pointed";
    if (option === played) role = option.best ? "played-best" : "played";
    return (
      <>
        <strong>{t(`options.${role}`, { name: say(option.name) })}</strong> {figures(option)}{" "}
      </>
    );
  };
  const main = pointed ?? (played?.best ? played : best);
  const missed = !pointed && played && !played.best && played;
  // The editor also gets the options within a Cultivate. Done is left out until one has begun.
  const cultivating = options.some(({ move }) => move === "cultivate");
  const rest = options.filter(
    (one) =>
      !cellOfOption(one) && !/^meditate/.test(one.move) && !(cultivating && one.move === "done"),
  );
  return (
    <div ref={bar} class="bz-analysis" aria-busy={analysis.due} data-listed={flag(listed)}>
      <p role="status">
        {withheld && <span class="bz-small">{say(withheld)}</span>}
        {analysis.due && !withheld && <span class="bz-small">{t("options.working")}</span>}
        {main && (
          <>
            <Info
              title={t(`options.${quality}`)}
              about={t(`options.${quality}-about`)}
              look="bz-label"
            >
              {t(`options.${quality}`)}
            </Info>{" "}
            {missed && told(missed)}
            {told(main)}
            <span class="bz-reason">{say(main.reason)}</span>
            <Info title={say(main.name)} about={say(main.reason)} look="bz-label bz-why">
              {t("options.why")}
            </Info>
          </>
        )}
      </p>
      {listed && rest.length > 0 && (
        <div class="bz-other-options">
          {rest.map((option) => (
            <Info key={option.move} title={say(option.name)} about={figures(option)}>
              <span>{say(option.name)}</span> <Value move={option.move} />
            </Info>
          ))}
        </div>
      )}
      <Action action="analysis-off" glyph="close" sends={OFF} />
    </div>
  );
}
