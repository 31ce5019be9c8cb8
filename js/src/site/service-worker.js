// Keeps the game for use offline.
//
// A file's address changes with its content, and each release has a cache of its own. A new release
// takes over only once all of it has come. An open page goes on with the files of its own release.

/** TypeScript can't give one program the types of both a page and a service worker. @type {any} */
const worker = self;
/** @type {string} */
const root = worker.registration.scope;
// Other sites may share the origin, as on GitHub Pages.
const PREFIX = `bonsai ${root} `;
const CACHE = PREFIX + RELEASE.name;

/** @param {string} address */
const isPage = (address) => [root, `${root}index.html`].includes(address.replace(/[?#].*/, ""));

const releases = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** A file from the cache of any release of ours, and never from another site's cache. @param {string} file */
async function stored(file) {
  for (const cacheName of await releases()) {
    const found = await caches.match(root + file, { cacheName, ignoreVary: true });
    if (found) return found;
  }
}

/** Fetches a file, and fails if its checksum is wrong, as for a hotel's login page. @param {string} file */
async function fetchChecked(file) {
  const integrity = RELEASE.files[file];
  return fetch(root + file, { integrity }).catch(() =>
    fetch(root + file, { integrity, cache: "reload" }),
  );
}

/** @param {string} file */
async function store(file) {
  const response = (await stored(file)) ?? (await fetchChecked(file));
  await (await caches.open(CACHE)).put(root + file, response.clone());
  return response;
}

/** Whether any release here has drawn charts, which must then go on working offline. */
async function hasCharts() {
  const kept = await Promise.all(
    (await releases()).map(async (n) => (await caches.open(n)).keys()),
  );
  return kept.flat().some(({ url }) => url.endsWith("/plotly.min.js"));
}

/** This release's files that its cache lacks. @param {string[]} besides */
async function missing(besides) {
  const kept = (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
  return Object.keys(RELEASE.files).filter(
    (file) => !besides.includes(file) && !kept.includes(root + file),
  );
}

/** @returns {Promise<boolean>} Whether all has come. What has stays for the next try. */
async function storeMissing() {
  const files = await missing((await hasCharts()) ? [] : RELEASE.forCharts);
  const results = await Promise.allSettled(files.map(store));
  return results.every(({ status }) => status === "fulfilled");
}

async function install() {
  if (!(await storeMissing())) throw new Error("A file of the release could not be stored");
  await worker.skipWaiting();
}

/** The download in progress, which every page that asks shares. @type {Promise<boolean> | null} */
let restoring = null;

/** Stores the game when a page asks (offline.js), and answers only if all is stored. @param {MessageEvent} event */
async function restore({ data, ports }) {
  restoring ??= storeMissing().finally(() => {
    restoring = null;
  });
  if (!(await restoring)) return;
  ports[0]?.postMessage(null);
  await tidy(String(data));
}

/** Serves the page: the host's if the cache lacks files, since the host may have dropped this release. @param {Request} request */
async function servePage(request) {
  const lacking = await missing(RELEASE.forCharts).catch(() => [root]);
  const fresh = lacking.length > 0 && (await fetch(request).catch(() => null));
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return fresh || new Response(RELEASE.page, { headers });
}

/** @param {Request} request @param {string} file */
async function serve(request, file) {
  const found = await stored(file);
  if (found || !RELEASE.forCharts.includes(file)) return found ?? fetch(request);
  // A full disk must not keep the charts from being drawn.
  return store(file).catch(() => fetch(request));
}

/** Deletes older releases' caches, once the only open page is of this release. @param {string} bundle The page's. */
async function tidy(bundle) {
  /** @type {{url: string}[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = pages.filter(({ url }) => isPage(url)).length === 1;
  const { installing, waiting } = worker.registration;
  if (!isAlone || installing || waiting || !bundle.startsWith(root + RELEASE.name)) return;
  for (const name of await releases()) if (name !== CACHE) await caches.delete(name);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(restore(event));
worker.onfetch = (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  const file = request.url.slice(root.length);
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  if (isPage(request.url)) event.respondWith(servePage(request));
  else if (file.startsWith("files/")) event.respondWith(serve(request, file));
};

export {};
