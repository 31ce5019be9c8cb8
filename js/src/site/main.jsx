// The static site's page. Its session runs in a web worker.

import { usePage } from "../context.js";
import { fileAddress } from "../page/files.js";
import { mount } from "../page/mount.jsx";
import { workerTransport } from "../transports/worker.js";

function NotebooksLink() {
  const { t, language } = usePage();
  // In a new tab, since a page on a phone's home screen has no Back button.
  return (
    <a class="bz-notebooks-way" href={SITE.notebooks[language]} target="_blank" rel="noopener">
      {t("site.notebooks")}
    </a>
  );
}

/** A page on plain HTTP has no service worker, and works online only. */
async function keepOffline() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  (await navigator.serviceWorker.ready).active?.postMessage(import.meta.url);
  // A page on a home screen is seldom loaded anew, which is when a browser looks for a release.
  document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
}

// Storing the site waits for the worker's own downloads, so that it finds them in the cache.
const onFetched = () => keepOffline().catch(() => {});

mount(
  (assets, progress) => workerTransport(fileAddress("worker.js"), assets, progress, onFetched),
  {
    way: <NotebooksLink />,
    plotly: SITE.plotly,
  },
);
