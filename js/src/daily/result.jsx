// The end of a daily deal: the day's result, what `hard` scores, and a line to share.

import { useEffect, useMemo, useState } from "preact/hooks";
import { succeeded } from "../client/client.js";
import { usePage } from "../context.js";
import { isLocal } from "../links/site.js";
import { CopyField } from "../parts/copy-field.jsx";
import { keepHardsScore, keepResult, resultOf } from "./days.js";

/** @param {{view: import("../client/protocol.js").GameView, day: string}} props */
export function DailyResult({ view, day }) {
  const { t } = usePage();
  const score = view.table.players[0].score.total ?? 0;
  const won = view.table.winner !== null;
  const isOwn = view.kept?.foreign === false;
  useMemo(() => isOwn && keepResult(day, score, won), [day, isOwn]);
  const first = isOwn ? resultOf(day) : undefined;
  const hard = useHardsScore(day);
  return (
    <div class="bz-daily bz-panel">
      <p role="status" data-hard-score={hard ?? undefined}>
        {hard === null ? t("daily.hard-plays") : t("daily.hard", { n: hard })}{" "}
        {first && first.score !== score && t("daily.first-stays", { n: first.score })}
      </p>
      {first && <ShareLine result={{ ...first, hard }} />}
    </div>
  );
}

/** It is null while the session plays the deal. @param {string} day */
function useHardsScore(day) {
  const { client } = usePage();
  const [score, setScore] = useState(() => resultOf(day)?.hard ?? null);
  useEffect(() => {
    let wanted = score === null;
    const ask = async () => {
      const reply = await client.send({ do: "play-as-hard" });
      if (!wanted || !succeeded(reply)) return;
      if (reply?.hardScore === undefined) return void ask();
      if (resultOf(day)) keepHardsScore(day, reply.hardScore);
      setScore(reply.hardScore);
    };
    if (wanted) ask();
    return () => {
      wanted = false;
    };
  }, [day]);
  return score;
}

/** @param {{result: import("./days.js").Day}} props */
function ShareLine({ result: { day, score, won, hard } }) {
  const { client, host, t } = usePage();
  const [site, setSite] = useState(host.site);
  useEffect(() => {
    client
      .send({ do: "make-link", to: "deal" })
      .then((reply) => setSite(reply?.link?.site ?? site));
  }, []);
  const line = [
    t(won ? "daily.line-won" : "daily.line-lost", { day, n: score }),
    ...(hard === null ? [] : [t("daily.line-hard", { n: hard })]),
    `${site && !isLocal(site) ? site : ""}#daily/${day}`,
  ].join(" ");
  return <CopyField text={line} name="daily-line" label={t("daily.line")} look="" />;
}
