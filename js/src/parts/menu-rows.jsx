// The rows that the game's menu and the editor's have in common.

import { usePage } from "../context.js";
import { setMirrored } from "../table/mirror.js";
import { Action, Switch } from "./button.jsx";

/** Gives a function that draws a menu's row. A row that sends an action closes the menu. @param {() => void} onClose */
export function useMenuRow(onClose) {
  const { send } = usePage();
  /**
   * @param {string} action @param {string} glyph
   * @param {import("../client/protocol.js").Action | (() => void)} does
   * @param {{off?: boolean, children?: import("preact").ComponentChildren}} [more]
   */
  return (action, glyph, does, more) => {
    const onClick = () => {
      if (typeof does === "function") return does();
      onClose();
      send(does);
    };
    return <Action action={action} glyph={glyph} withText onClick={onClick} {...more} />;
  };
}

export function MirrorSwitch() {
  const { mirrored } = usePage();
  return (
    <Switch action="mirror" glyph="mirror" on={mirrored} onClick={() => setMirrored(!mirrored)} />
  );
}
