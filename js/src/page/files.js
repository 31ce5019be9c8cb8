// The files that lie beside the page's bundle (hosts/plain_page.py).

/** @param {string} name */
export const fileAddress = (name) => new URL(name, import.meta.url).href;

/** Fetches a file, and fails on an HTTP error too. @param {string} address @param {RequestInit} [options] */
export async function fetchOk(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${response.status} ${address}`);
  return response;
}
