// The summary card: the whole game on one sheet.

import { usePage } from "../context.js";
import { Dialog } from "./dialog.jsx";
import { Sprite } from "./sprite.jsx";

/** @param {{onClose: () => void}} props */
export function Summary({ onClose }) {
  const { assets, t, say } = usePage();
  /** @param {string} sprite @param {string} title @param {string} text */
  const line = (sprite, title, text) => (
    <li key={title}>
      <Sprite name={sprite} />
      <span>
        <strong class="bz-sentence">{title}</strong>
        {text}
      </span>
    </li>
  );
  /** @param {string} sprite @param {string} key */
  const entry = (sprite, key) => line(sprite, t(`summary.${key}-title`), t(`summary.${key}`));
  return (
    <Dialog title={t("action.summary")} look="bz-summary" onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="bz-summary-columns" tabIndex={0}>
        <div>
          <h4 class="bz-label">{t("summary.turn")}</h4>
          <ul class="bz-legend">
            {entry("family-master", "meditate")}
            {entry("any", "cultivate")}
            {entry("goal", "goals")}
            {entry("family-tool", "limit")}
            {entry("prune", "prune")}
          </ul>
        </div>
        <div>
          <h4 class="bz-label">{t("summary.tiles")}</h4>
          <ul class="bz-legend">
            {Object.entries(assets.kinds).map(([kind, { label, rule, worth }]) =>
              line(kind, say(label), t("summary.tile", { rule: say(rule), worth: say(worth) })),
            )}
          </ul>
          <h4 class="bz-label">{t("summary.end-title")}</h4>
          <p>{t("summary.end")}</p>
        </div>
        <div>
          <h4 class="bz-label">{t("summary.cards")}</h4>
          <ul class="bz-legend">
            {Object.entries(assets.families).map(([family, label]) =>
              line(`family-${family}`, say(label), t(`summary.${family}`)),
            )}
          </ul>
          <h4 class="bz-label">{t("summary.keys-title")}</h4>
          <p>{t("summary.keys")}</p>
        </div>
      </div>
    </Dialog>
  );
}
