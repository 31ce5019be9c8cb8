// The confirmation before an action that shuts a person out.

import { Action } from "../parts/button.jsx";

/** @param {{text: string, label: string, onConfirm: () => void, onCancel: () => void}} props */
export function Confirm({ text, label, onConfirm, onCancel }) {
  return (
    <div class="bz-are-you-sure">
      <p role="alert">{text}</p>
      <div class="bz-buttons">
        <Action action="cancel" onClick={onCancel} />
        <Action action="go-ahead" look="bz-primary" onClick={onConfirm}>
          {label}
        </Action>
      </div>
    </div>
  );
}
