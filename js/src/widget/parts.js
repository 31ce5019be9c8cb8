// What a notebook's `show` leaves of the board.

/** Whether a turn can be followed, so that the prompt and the latest turn make sense. @param {import("../context.js").Host} host */
export const showsPlay = ({ parts }) =>
  !parts || parts.includes("market") || parts.includes("hand");
