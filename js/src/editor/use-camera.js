// The editor's view of the grid. It moves only when asked to: never because a tile was placed.

import { useRef, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { fitted } from "./camera.js";

/** @import { Cell } from "../client/protocol.js" */
/** @import { Camera, Size } from "./camera.js" */

// A press that moves no further than this, in pixels, is a tap.
const SLIP = 9;

/** @param {string} subject The view is fitted anew when this changes. @param {Cell[]} cells @param {Size} size */
export function useCamera(subject, cells, size) {
  const { mirrored } = usePage();
  const [, redraw] = useState({});
  const held = useRef({ subject: "", size, camera: { x: 0, y: 0, scale: 1 } });
  const before = held.current;
  // A small change of size, such as one more line of text above the tree, doesn't refit it.
  const resized =
    size.width !== before.size.width || Math.abs(size.height - before.size.height) > 60;
  if (size.width && (subject !== before.subject || resized))
    held.current = { subject, size, camera: fitted(cells, size) };
  /** @param {Camera} camera */
  const move = (camera) => {
    held.current.camera = camera;
    redraw({});
  };

  const press = useRef({ id: -1, x: 0, y: 0, from: before.camera, dragged: false });
  return {
    camera: held.current.camera,
    move,
    /** Whether the click that has just come is only the end of a drag. */
    wasDragged: () => press.current.dragged,
    dragging: {
      /** @param {PointerEvent} event */
      onPointerDown({ pointerId: id, clientX: x, clientY: y }) {
        press.current = { id, x, y, from: held.current.camera, dragged: false };
      },
      /** @param {PointerEvent & {currentTarget: Element}} event */
      onPointerMove({ pointerId, clientX, clientY, buttons, currentTarget }) {
        const { id, x, y, from, dragged } = press.current;
        if (pointerId !== id || buttons !== 1) return;
        if (!dragged && Math.hypot(clientX - x, clientY - y) <= SLIP) return;
        press.current.dragged = true;
        currentTarget.setPointerCapture(pointerId);
        move({
          ...from,
          x: from.x + (mirrored ? x - clientX : clientX - x),
          y: from.y + clientY - y,
        });
      },
      onPointerUp() {
        press.current.id = -1;
      },
    },
  };
}
