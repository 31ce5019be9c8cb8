// How the worker fetches Python's files.

import { fetchOk, fileAddress } from "../page/files.js";

// A line that brings nothing for this long has failed, though the browser may not know it yet.
const STALL_TIME = 45_000;
const LONGEST_WAIT = 300_000;

/**
 * @param {string} address
 * @param {(bytes: number) => void} [onBytes] Is told of each piece that comes.
 * @param {AbortController} [stop]
 */
export async function fetchBytes(address, onBytes = () => {}, stop = new AbortController()) {
  const watch = () => setTimeout(() => stop.abort(), STALL_TIME);
  let timer = watch();
  try {
    const { body } = await fetchOk(fileAddress(address), { signal: stop.signal });
    const counter = new TransformStream({
      transform(piece, next) {
        clearTimeout(timer);
        timer = watch();
        onBytes(piece.length);
        next.enqueue(piece);
      },
    });
    return await new Response(body?.pipeThrough(counter)).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

/** For an import in Python, which can't await. It is empty if it failed. @param {string} address */
export function fetchBytesNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", fileAddress(address), false);
  request.responseType = "arraybuffer";
  request.timeout = LONGEST_WAIT;
  try {
    request.send();
  } catch {
    // The status is then 0.
  }
  return /** @type {ArrayBuffer} */ (
    request.status === 200 ? request.response : new ArrayBuffer(0)
  );
}

/** Not every host would compress the WebAssembly, so it comes compressed. @param {ArrayBuffer} bytes */
export const gunzip = (bytes) =>
  new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
