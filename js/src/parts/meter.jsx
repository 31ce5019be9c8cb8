// A bar that shows how far something has come.

/** @param {{have: number, need: number}} props */
export function Meter({ have, need }) {
  return <span class="bz-meter" style={`--share:${Math.min(1, have / need)}`} />;
}
