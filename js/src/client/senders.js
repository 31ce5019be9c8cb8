// Generated from bonsai_widget/session by "make bundle". Don't edit it.

/** Who sends each action that isn't the player's. @type {Record<string, string>} */
export const SENDERS = {
  "advance": "page",
  "analyse": "page",
  "charts": "panel",
  "figures": "panel",
  "file-games": "page",
  "keep-progress": "page",
  "list-classes": "panel",
  "list-games": "page",
  "make-link": "panel",
  "make-qr": "panel",
  "play-as-hard": "page",
  "preview": "page",
  "review-game": "page",
  "score-games": "page",
  "sync": "page",
};
