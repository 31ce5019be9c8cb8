// Dates as the lists of games, tables and classes show them.

/** A time as text. The year is left out if it is this year. @param {number} time @param {string} tag The language's tag. */
export function dateText(time, tag) {
  const date = new Date(time);
  return date.toLocaleString(tag, {
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}
