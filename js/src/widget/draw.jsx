// One view of the widget: the board, with what its notebook has set on it.

import { render } from "preact";
import { App } from "../app.jsx";
import { preferredLanguage } from "../browser/language.js";
import { Client } from "../client/client.js";
import { Sprites } from "../parts/sprites.js";
import { anywidgetTransport } from "../transports/anywidget.js";
import { recoverFromLateStart } from "../transports/late-start.js";
import { followRoom } from "./room.js";
import { isExported, STILL_ACTIONS, stillTransport } from "./still.js";

/** @import { Cell } from "../client/protocol.js" */

const DRAWN_TRAITS = ["marks", "show"];

/** @type {import("@anywidget/types").Render} */
export async function draw({ model, el }) {
  recoverFromLateStart(model);
  const isStill = await isExported(model);

  /** The cell that was clicked, until a message takes it along. @type {Cell | undefined} */
  let clicked;
  const live = anywidgetTransport(model, () => {
    const extras = { cell: clicked };
    clicked = undefined;
    return extras;
  });
  const { assets } = live;
  const client = new Client(
    isStill ? stillTransport(live) : live,
    preferredLanguage(Object.keys(assets.words)),
  );
  /** Only a click that sends nothing else needs a message of its own. @param {Cell} cell */
  const onCell = (cell) => {
    clicked = cell;
    queueMicrotask(() => clicked && client.send({ do: "sync" }));
  };

  const sprites = new Sprites(assets.art);
  // An element of our own, which full screen may move.
  const holder = el.appendChild(document.createElement("div"));
  const redraw = () => {
    const [marks, parts] = DRAWN_TRAITS.map((trait) => JSON.parse(model.get(trait)));
    const host = {
      marks: new Map(Object.entries(marks)),
      parts,
      ...(isStill ? { actions: STILL_ACTIONS } : { onCell }),
    };
    render(<App assets={assets} client={client} sprites={sprites} host={host} />, holder);
  };
  redraw();
  const leaveRoom = followRoom(el, holder);
  for (const trait of DRAWN_TRAITS) model.on(`change:${trait}`, redraw);
  return () => {
    for (const trait of DRAWN_TRAITS) model.off(`change:${trait}`, redraw);
    leaveRoom();
    render(null, holder);
    el.replaceChildren();
    client.close();
  };
}
