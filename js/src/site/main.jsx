// The static site's page. Its session runs in a web worker.

import { usePage } from "../context.js";
import { fileAddress } from "../page/files.js";
import { mount } from "../page/mount.jsx";
import { workerTransport } from "../transports/worker.js";
import { keepOffline } from "./offline.js";

function NotebooksLink() {
  const { t, language } = usePage();
  // In a new tab, since a page on a phone's home screen has no Back button.
  return (
    <a class="bz-notebooks-way" href={SITE.notebooks[language]} target="_blank" rel="noopener">
      {t("site.notebooks")}
    </a>
  );
}

// Storing the site waits for the worker's own downloads, so that it finds them in the cache.
mount(
  (assets, progress) => workerTransport(fileAddress("worker.js"), assets, progress, keepOffline),
  {
    way: <NotebooksLink />,
    plotly: SITE.plotly,
  },
);
