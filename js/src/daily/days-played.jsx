// In My progress: the daily deals that were played. Each opens its deal again.

import { usePage } from "../context.js";
import { openLink } from "../links/opening.js";
import { daysPlayed, dayText } from "./days.js";

export function DaysPlayed() {
  const { client, t } = usePage();
  const days = daysPlayed();
  if (!days.length) return null;
  return (
    <div class="bz-days bz-panel">
      <h3>{t("daily.days", { n: days.length })}</h3>
      <ol data-arrows="">
        {days.map(({ day, score, hard }, at) => (
          <li key={day}>
            <button
              type="button"
              class="bz-option"
              tabIndex={at ? -1 : 0}
              data-day={day}
              onClick={() => openLink(client, `#daily/${day}`)}
            >
              <span class="bz-small">{dayText(day, t("board.tag"))}</span>
              <span>
                <strong class="bz-figure">{score}</strong>{" "}
                {hard !== null && <span class="bz-small">{t("daily.beside", { n: hard })}</span>}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
