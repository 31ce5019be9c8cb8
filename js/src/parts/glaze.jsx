// The dot that stands for a seat.

import { usePage } from "../context.js";

/** The colour of a seat's pot. @param {{seat: number}} props */
export function Glaze({ seat }) {
  return <span class="bz-glaze" style={`background:${usePage().assets.glazes[seat]}`} />;
}
