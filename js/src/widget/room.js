// Fitting a board to the room that its widget's layout gives it. The styles are in room.css.

// The least sizes, in pixels, at which each layout holds a whole turn, and the size of its text then.
const WIDE = { width: 660, height: 470, text: 11.5 };
const NARROW = { width: 330, height: 600, text: 13 };
// In a phone's window a board may become one long column, and then needs only this width.
const LEAST_WIDTH = 240;
// In a short window the narrow layout would not fit, so the wide one may shrink this far.
const SHORT_WINDOW = "(height < 800px) and (pointer: fine)";
const LEAST_WIDE_SCALE = 0.82;

/**
 * The scale, at most 1, at which to draw the board. With a set height, the larger text wins.
 * @param {number} width @param {number | null} height Null if the board may choose.
 * @param {{isShort: boolean, isNarrow: boolean}} window
 */
function scaleFor(width, height, { isShort, isNarrow }) {
  /** @param {typeof WIDE} least */
  const toFit = (least) => Math.min(1, width / least.width, (height ?? Infinity) / least.height);
  const [wide, narrow] = [toFit(WIDE), toFit(NARROW)];
  if (width >= WIDE.width) return wide;
  if (height !== null) return wide * WIDE.text > narrow * NARROW.text ? wide : narrow;
  if (isShort && wide >= LEAST_WIDE_SCALE) return wide;
  return isNarrow ? Math.min(1, width / LEAST_WIDTH) : narrow;
}

/**
 * Keeps the board within its widget's element.
 *
 * The room asks for the board's own height, and the flex box around it may make it taller or
 * shorter. Any difference is therefore a height that the layout has set, and the board takes it.
 * @param {HTMLElement} widget @param {HTMLElement} room The board's parent.
 * @returns {() => void} Stops it.
 */
export function followRoom(widget, room) {
  widget.classList.add("bz-widget");
  room.classList.add("bz-room");
  /** The height that the room asks for, unless that is just its content's. @type {number | null} */
  let asked = null;
  /** @type {HTMLElement | null} */
  let board = null;
  let frame = 0;

  const fit = () => {
    const { clientWidth: width, clientHeight, style, firstElementChild } = room;
    if (!(firstElementChild instanceof HTMLElement)) return;
    if (board !== firstElementChild) observer.observe(firstElementChild);
    board = firstElementChild;
    if (!width || board.matches(":fullscreen, .bz-layer *")) return;
    const own = asked ?? board.offsetHeight;
    const height = Math.abs(clientHeight - own) > 1 ? clientHeight : null;
    const scale = scaleFor(width, height, {
      isShort: matchMedia(SHORT_WINDOW).matches,
      isNarrow: innerWidth < WIDE.width,
    });
    room.toggleAttribute("data-fitted", height !== null || scale < 1);
    room.toggleAttribute("data-set-height", height !== null);
    style.setProperty("--scale", `${scale}`);
    style.setProperty("--room-width", `${Math.round(width / scale)}px`);
    style.setProperty("--room-height", `${Math.floor(clientHeight / scale)}px`);
    if (height !== null) asked = own;
    else asked = scale < 1 ? Math.round(board.offsetHeight * scale) : null;
    style.setProperty("--asked", `${asked ?? 0}px`);
  };
  // An observer's callback must not resize what it observes, so the work waits for the next frame.
  const observer = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  });
  observer.observe(room);
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}
