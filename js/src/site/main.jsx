// The static site's page. Its session runs in a web worker.

import { usePage } from "../context.js";
import { fileAddress } from "../page/files.js";
import { mount } from "../page/mount.jsx";
import { workerTransport } from "../transports/worker.js";
import { keepOffline } from "./offline.js";

function Links() {
  const { t, language } = usePage();
  // In a new tab, since a page on a phone's home screen has no Back button.
  return (
    <>
      <a class="bz-notebooks-way" href={SITE.notebooks[language]} target="_blank" rel="noopener">
        {t("site.notebooks")}
      </a>
      {self !== top && (
        <a class="bz-notebooks-way" href={location.href} target="_blank" rel="noopener">
          {t("page.own-tab")}
        </a>
      )}
    </>
  );
}

// Storing the site waits for the worker's own downloads, so that it finds them in the cache.
mount((assets, cover) => workerTransport(fileAddress("worker.js"), assets, cover, keepOffline), {
  way: <Links />,
  plotly: SITE.plotly,
});
