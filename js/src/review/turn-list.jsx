// The review's log: each of the player's turns, with the size and the kind of its mistake.

import { useLayoutEffect, useRef } from "preact/hooks";
import { usePage } from "../context.js";
import { costText } from "./turns.js";

/** @param {{view: import("../client/protocol.js").ReviewView}} props */
export function TurnList({ view: { turns, chosen } }) {
  const { t, say, send } = usePage();
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  const at = chosen?.number;
  useLayoutEffect(() => {
    const entry = list.current?.querySelector("[aria-current]");
    if (!list.current || !(entry instanceof HTMLElement)) return;
    // scrollIntoView would scroll the notebook too.
    const { scrollTop, clientHeight } = list.current;
    const lowest = entry.offsetTop + entry.offsetHeight - clientHeight;
    list.current.scrollTop = Math.min(Math.max(scrollTop, lowest), entry.offsetTop);
  }, [at]);
  return (
    <ol ref={list} class="bz-turn-list" data-arrows="" aria-label={t("log.title")}>
      {turns.map(({ turn, size, cost, kind }, number) => (
        <li key={turn}>
          <button
            type="button"
            data-size={size ?? undefined}
            tabIndex={number === (at ?? 0) ? 0 : -1}
            aria-current={number === at || undefined}
            onClick={() => send({ do: "choose-turn", number })}
          >
            <span class="bz-figure">{turn}</span>
            <span class="bz-sentence">{kind ? say(kind) : t("graph.fine")}</span>
            {size && <span class="bz-size">{`${t(`graph.${size}`)} −${costText(cost)}`}</span>}
          </button>
        </li>
      ))}
    </ol>
  );
}
