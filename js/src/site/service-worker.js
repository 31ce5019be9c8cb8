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

/** @param {string} file */
const stored = (file) => caches.match(root + file, { ignoreVary: true });

/** Fails on any other content, such as a hotel's login page. @param {string} file */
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

const releases = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** Whether any release here has drawn charts, which must then go on working offline. */
async function hasCharts() {
  const kept = await Promise.all(
    (await releases()).map(async (n) => (await caches.open(n)).keys()),
  );
  return kept.flat().some(({ url }) => url.endsWith("/plotly.min.js"));
}

async function install() {
  const later = (await hasCharts()) ? [] : RELEASE.forCharts;
  await Promise.all(
    Object.keys(RELEASE.files)
      .filter((file) => !later.includes(file))
      .map(store),
  );
  await worker.skipWaiting();
}

/** @param {Request} request @param {string} file */
async function serve(request, file) {
  const found = await stored(file);
  if (found || !RELEASE.forCharts.includes(file)) return found ?? fetch(request);
  // A full disk must not keep the charts from being drawn.
  return store(file).catch(() => fetch(request));
}

/** Older releases go once the only open page is of this one. @param {string} bundle The page's. */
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
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(tidy(String(event.data)));
worker.onfetch = (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  const file = request.url.slice(root.length);
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  if (isPage(request.url)) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(new Response(RELEASE.page, { headers }));
  } else if (file.startsWith("files/")) {
    event.respondWith(serve(request, file));
  }
};

export {};
