// How the worker fetches Python's files.

import { fetchOk, fileAddress } from "../page/files.js";

// A download that brings nothing for this long has failed, though the browser may not know it yet.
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

/** Downloads a file synchronously, for an import in Python. The result is empty if that failed. @param {string} address */
export function fetchBytesNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", fileAddress(address), false);
  request.responseType = "arraybuffer";
  request.timeout = LONGEST_WAIT;
  try {
    request.send();
  } catch {
    // A failed request leaves the status at 0.
  }
  return /** @type {ArrayBuffer} */ (
    request.status === 200 ? request.response : new ArrayBuffer(0)
  );
}

/** Unpacks the WebAssembly, which is stored compressed since not every host would compress it. @param {ArrayBuffer} bytes */
export const gunzip = (bytes) =>
  new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
