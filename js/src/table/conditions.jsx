// A solo game's checklist.

import { usePage } from "../context.js";
import { flag } from "../parts/button.jsx";
import { Glyph } from "../parts/sprite.jsx";

/** @import { Solo, Table } from "../client/protocol.js" */

/** @param {{table: Table, solo: Solo}} props */
export function Conditions({ table, solo }) {
  const { t, say } = usePage();
  return (
    <div class="bz-conditions bz-panel">
      <h3 class="bz-label">{t("solo.to-win")}</h3>
      <ul>
        {solo.conditions.map(({ text, have, need, met }, at) => (
          <li key={text.en} data-met={flag(met)}>
            <span class="bz-tick" data-missed={flag(table.over && !met)}>
              {(met || table.over) && <Glyph name={met ? "check" : "close"} />}
            </span>
            <span>
              {say(text)}
              {!at && table.players[0].withering.length > 0 && t("solo.withered")}
            </span>
            <span class="bz-spoken">{t(met ? "solo.met" : "solo.unmet")}</span>
            {need > 1 && <span class="bz-figure">{`${have} / ${need}`}</span>}
          </li>
        ))}
      </ul>
      {!table.over && solo.about.length > 0 && (
        <div class="bz-story bz-small">
          {solo.about.map((text) => (
            <p key={text.en}>{say(text)}</p>
          ))}
        </div>
      )}
      {!table.over && solo.twists.length > 0 && (
        <p class="bz-small">{solo.twists.map(say).join(" ")}</p>
      )}
      {!table.over && <p class="bz-small">{t("solo.discard")}</p>}
    </div>
  );
}
