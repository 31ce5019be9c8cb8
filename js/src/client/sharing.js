// Keeping what hasn't changed as the same objects, so that its components aren't drawn again.

/**
 * `next`, with each part that equals its counterpart in `last` replaced, in place, by that object.
 * @template T @param {unknown} last @param {T} next @returns {T}
 */
export function shared(last, next) {
  if (last === next || !last || !next || typeof last !== "object" || typeof next !== "object")
    return next;
  if (Array.isArray(last) !== Array.isArray(next)) return next;
  const old = /** @type {Record<string, unknown>} */ (last);
  const parts = /** @type {Record<string, unknown>} */ (next);
  let equal = Object.keys(old).length === Object.keys(parts).length;
  for (const key in parts) {
    if (parts[key] !== old[key]) parts[key] = shared(old[key], parts[key]);
    equal &&= parts[key] === old[key];
  }
  return equal ? /** @type {T} */ (last) : next;
}
