// The one thing to do differently, and the sheet with all the rules of thumb.

import { useState } from "preact/hooks";
import { usePage } from "../context.js";
import { Action } from "../parts/button.jsx";
import { Dialog } from "../parts/dialog.jsx";

/** @import { ReviewView } from "../client/protocol.js" */

/** @param {{view: ReviewView}} props */
export function Takeaway({ view }) {
  const { t, say } = usePage();
  const [listing, setListing] = useState(false);
  const { takeaway } = view;
  return (
    <div class="bz-teaching bz-takeaway">
      <div role="status">
        {takeaway ? (
          <>
            <h3 class="bz-label">{t("takeaway.title")}</h3>
            <p>{say(takeaway.habit)}</p>
            <p class="bz-rule">{say(takeaway.rule)}</p>
          </>
        ) : (
          <p>{t("takeaway.none")}</p>
        )}
      </div>
      <Action action="thumb-rules" look="bz-quiet" onClick={() => setListing(true)} />
      {listing && <RulesSheet view={view} onClose={() => setListing(false)} />}
    </div>
  );
}

/** @param {{view: ReviewView, onClose: () => void}} props */
function RulesSheet({ view: { rules, table }, onClose }) {
  const { t, say } = usePage();
  return (
    <Dialog title={t("action.thumb-rules")} look="bz-thumb-rules" onClose={onClose}>
      <ul>
        {rules.map(({ words, gain }) => (
          <li key={words.en}>
            {say(words)}
            <strong class="bz-figure">{t("takeaway.gain", { n: gain })}</strong>
          </li>
        ))}
      </ul>
      <p class="bz-small">{t(table.players.length > 1 ? "takeaway.rivals" : "takeaway.solo")}</p>
    </Dialog>
  );
}
