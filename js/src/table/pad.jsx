// The score pad, which counts up line by line.

import { useEffect, useState } from "preact/hooks";
import { useBoard } from "../context.js";
import { isCalm } from "../host.js";
import { flag } from "../parts/button.jsx";
import { Sprite } from "../parts/sprite.jsx";
import { Glaze, partSprite } from "./score.jsx";

const COUNTING_TIME = 1300;

/** @param {{table: import("../types.js").Table}} props */
export function Pad({ table }) {
  const { kit, t, say } = useBoard();
  const share = useCounting();
  const parts = Object.keys(kit.parts).filter((part) => part !== "total");
  const counted = table.players.map(({ score }) =>
    parts.map((part, line) =>
      Math.round((score[part] ?? 0) * Math.min(1, Math.max(0, share * parts.length - line))),
    ),
  );
  /** @param {number} seat */
  const won = (seat) => flag(seat === table.winner && share === 1);
  return (
    <table class="bz-pad bz-panel" aria-busy={share < 1}>
      <thead>
        <tr>
          <th scope="col">{t("pad.title")}</th>
          {table.players.map((player, seat) => (
            <th key={seat} scope="col" data-winner={won(seat)}>
              <Glaze seat={seat} />
              <span class="bz-clip">{say(player.name)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {parts.map((part, line) => (
          <tr key={part}>
            <th scope="row">
              <Sprite name={partSprite(part)} />
              {say(kit.parts[part])}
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
          <th scope="row">{say(kit.parts.total)}</th>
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

/** Runs from 0 to 1. */
function useCounting() {
  const [share, setShare] = useState(isCalm() ? 1 : 0);
  useEffect(() => {
    if (isCalm()) return;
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
