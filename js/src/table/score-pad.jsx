// The score pad, which counts up line by line.

import { useEffect, useState } from "preact/hooks";
import { prefersLessMotion } from "../browser/surroundings.js";
import { usePage } from "../context.js";
import { flag } from "../parts/button.jsx";
import { Glaze } from "../parts/glaze.jsx";
import { Sprite } from "../parts/sprite.jsx";
import { tip } from "../parts/tooltip.jsx";
import { partSprite } from "./score.jsx";

const COUNTING_TIME = 1300;

/** @param {{table: import("../client/protocol.js").Table, still?: boolean}} props With `still` it doesn't count up. */
export function ScorePad({ table, still }) {
  const { assets, t, say } = usePage();
  const share = useCounting(still || prefersLessMotion());
  const parts = Object.keys(assets.parts).filter((part) => part !== "total");
  const counted = table.players.map(({ score }) =>
    parts.map((part, line) =>
      Math.round((score[part] ?? 0) * Math.min(1, Math.max(0, share * parts.length - line))),
    ),
  );
  /** @param {number} seat */
  const won = (seat) => flag(seat === table.winner && share === 1);
  return (
    <table class="bz-score-pad bz-panel" aria-busy={share < 1}>
      <thead>
        <tr>
          <th scope="col">{t("pad.title")}</th>
          {table.players.map((player, seat) => (
            <th key={seat} scope="col" data-winner={won(seat)}>
              <PadName name={say(player.name)} />
              <Glaze seat={seat} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {parts.map((part, line) => (
          <tr key={part}>
            <th scope="row">
              <Sprite name={partSprite(part)} />
              <span>{say(assets.parts[part])}</span>
            </th>
            {counted.map((points, seat) => (
              <td key={seat} data-winner={won(seat)}>
                {points[line]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{say(assets.parts.total)}</th>
          {counted.map((points, seat) => (
            <td key={seat} data-winner={won(seat)}>
              {points.reduce((sum, more) => sum + more)}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

/** A player's name. A long word is drawn smaller and then cut short, and never broken. @param {{name: string}} props */
function PadName({ name }) {
  const letters = Math.max(...name.split(/[\s-]/).map((word) => word.length));
  return (
    <span class="bz-pad-name" {...tip("", name)}>
      <span style={`--letters:${letters}`}>{name}</span>
    </span>
  );
}

/** The progress of the count-up, from 0 to 1. @param {boolean} atOnce */
function useCounting(atOnce) {
  const [share, setShare] = useState(atOnce ? 1 : 0);
  useEffect(() => {
    if (atOnce) return;
    const start = performance.now();
    const timer = setInterval(() => {
      const now = Math.min(1, (performance.now() - start) / COUNTING_TIME);
      setShare(now);
      if (now === 1) clearInterval(timer);
    }, 40);
    return () => clearInterval(timer);
  }, []);
  return share;
}
