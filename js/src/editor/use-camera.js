// The editor's view of the grid. It moves only when asked to: never because a tile was placed.

import { useRef, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { fitted, followed } from "./camera.js";

/** @import { Cell } from "../client/protocol.js" */
/** @import { Camera, Point, Size } from "./camera.js" */
/** @typedef {PointerEvent & {currentTarget: Element}} Press */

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

  /** Where each finger, or the mouse, was when the camera last followed it. @type {Map<number, Point>} */
  const fingers = useRef(new Map()).current;
  const dragged = useRef(false);
  /** A pointer's place in the view, which may be drawn mirrored or scaled down. @param {Press} event */
  const pointOf = ({ clientX, clientY, currentTarget }) => {
    const { left, right, top, width } = currentTarget.getBoundingClientRect();
    const by = size.width / width;
    return { x: by * (mirrored ? right - clientX : clientX - left), y: by * (clientY - top) };
  };
  /** @param {Press} event */
  const lift = ({ pointerId }) => void fingers.delete(pointerId);
  return {
    camera: held.current.camera,
    move,
    /** Whether the click that has just come is only the end of a drag or a pinch. */
    wasDragged: () => dragged.current,
    dragging: {
      /** @param {Press} event */
      onPointerDown(event) {
        // A mouse may have been released outside the view.
        if (event.isPrimary) fingers.clear();
        fingers.set(event.pointerId, pointOf(event));
        dragged.current = fingers.size > 1;
      },
      /** @param {Press} event */
      onPointerMove(event) {
        const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
        if (!from || event.buttons !== 1) return;
        if (!dragged.current && Math.hypot(to.x - from.x, to.y - from.y) <= SLIP) return;
        dragged.current = true;
        event.currentTarget.setPointerCapture(event.pointerId);
        const places = [...fingers.values()];
        fingers.set(event.pointerId, to);
        move(followed(held.current.camera, places, [...fingers.values()]));
      },
      onPointerUp: lift,
      onPointerCancel: lift,
    },
  };
}
