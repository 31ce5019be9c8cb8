// The web worker: it starts Pyodide, and carries messages to the session in it (hosts/browser.py).

import { fileAddress } from "../page/files.js";
import { fetchBytes, fetchBytesNow, gunzip } from "./downloads.js";
import "./no-wasm-gc.js";

// The share of the cover's bar that stands for the downloads. The rest is Python's start.
const DOWNLOADS_SHARE = 0.85;
// Work that nobody has asked for waits until no message has come for this long.
const IDLE_TIME = 700;

// The bots need numpy, and numpy needs the part of the standard library that the start did not.
const EARLY = ["stdlib", "numpy"];

const START = `
import io, site, zipfile
folder = site.getsitepackages()[0]
zipfile.ZipFile(io.BytesIO(game)).extractall(folder)
from bonsai_widget.hosts.browser import BrowserHost, Libraries
imports = {name: library["imports"] for name, library in listed.items()}
libraries = Libraries(imports, lambda name: [data.to_bytes() for data in fetch(name)], folder)
libraries.watch_imports()
BrowserHost(), libraries
`;

/** @type {(news: string | import("../transports/worker.js").News) => void} */
const tell = (news) => postMessage(news);

/** Libraries' zips that came before they were imported, by address. @type {Map<string, ArrayBuffer>} */
const early = new Map();
const earlyDownloads = new AbortController();
let lastMessage = 0;

/** @param {string} name */
function libraryZips(name) {
  const { zips } = SITE.libraries[name];
  // The player is waiting for this import, so background downloads stop.
  if (!zips.every((address) => early.has(address))) earlyDownloads.abort();
  const found = zips.map((address) => early.get(address) ?? fetchBytesNow(address));
  for (const address of zips) early.delete(address);
  return found;
}

/** An old browser refuses the module. Any other failure, such as too little memory, may pass. @param {unknown} error */
function noneIfTooOld(error) {
  if (error instanceof WebAssembly.CompileError) return null;
  throw error;
}

async function fetchStartFiles() {
  const { wasm, stdlib, game } = SITE.start;
  const total = wasm.bytes + stdlib.bytes + game.bytes;
  let come = 0;
  /** @param {SiteFile} file */
  const fetchFile = async ({ address, bytes }) => {
    const data = await fetchBytes(address, (more) => {
      come += more;
      tell({ progress: (DOWNLOADS_SHARE * come) / total });
    });
    if (data.byteLength !== bytes) throw new Error(`${data.byteLength} bytes of ${address}`);
    return data;
  };
  return Promise.all([
    fetchFile(wasm)
      .then(gunzip)
      .then((bytes) => WebAssembly.compile(bytes).catch(noneIfTooOld)),
    fetchFile(stdlib),
    fetchFile(game),
    import(fileAddress(`${SITE.pyodide}pyodide.js`)),
    import(fileAddress(`${SITE.pyodide}pyodide.asm.js`)),
  ]);
}

/** Starts Python. We fetch its files: Pyodide would show no progress, and hang on a failure. */
async function startPython() {
  if (!("WebAssembly" in self)) return null;
  const [module, stdlib, game, { loadPyodide }, runtime] = await fetchStartFiles();
  if (!module) return null;
  // Pyodide fetches two files: the standard library, and WebAssembly that we have compiled already.
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  self.fetch = async () => new Response(stdlib);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const pyodide = await loadPyodide({
    indexURL: fileAddress(SITE.pyodide),
    createPyodideModule: runtime.default,
    lockFileContents: SITE.lock,
  });
  self.fetch = fetch;
  WebAssembly.instantiateStreaming = instantiateStreaming;
  const globals = pyodide.toPy({ game, listed: SITE.libraries, fetch: libraryZips });
  const [host, libraries] = pyodide.runPython(START, { globals }).toJs({ depth: 1 });
  return { pyodide, host, libraries };
}

async function idle() {
  do await new Promise((go) => setTimeout(go, IDLE_TIME));
  while (performance.now() - lastMessage < IDLE_TIME);
}

/** Fetches numpy ahead of its import. After a failure, the import tries again, and reports it. */
async function loadNumpy(
  /** @type {NonNullable<Awaited<ReturnType<typeof startPython>>>} */ python,
) {
  try {
    await new Promise((go) => setTimeout(go, IDLE_TIME));
    for (const address of EARLY.flatMap((name) => SITE.libraries[name].zips))
      early.set(address, await fetchBytes(address, undefined, earlyDownloads));
  } catch {
    return;
  } finally {
    tell({ fetched: true });
  }
  // The work is split into steps, since a click waits for the step in progress.
  for (const name of EARLY) {
    await idle();
    python.libraries.install(name);
  }
  await idle();
  python.pyodide.runPython("import numpy");
}

try {
  const python = await startPython();
  if (python) {
    // An exception that escapes the session has broken Python, and reaches the page as an error.
    self.onmessage = ({ data }) => {
      tell(python.host.answer(data));
      lastMessage = performance.now();
    };
    tell(python.host.first_update());
    loadNumpy(python).catch(console.warn);
  } else tell({ failure: { state: "no-wasm", detail: "" } });
} catch (error) {
  tell({ failure: { state: "failed", detail: String(error) } });
}
