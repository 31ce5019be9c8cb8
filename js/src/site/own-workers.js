// Runs first on JupyterLite's page, and hides every service worker but JupyterLite's own from it.
//
// JupyterLite takes any worker that controls its page for its own, such as the game's. It also
// unregisters all that it can find on the origin, at its first visits and after each upgrade.

const workers = navigator.serviceWorker;
const home = new URL("..", location.href).href;

// A page on plain HTTP has no service workers.
if (workers) {
  /** @param {ServiceWorkerRegistration} registration */
  const isOwn = (registration) => registration.scope === home;
  const all = workers.getRegistrations.bind(workers);
  workers.getRegistrations = async () => (await all()).filter(isOwn);
  workers.getRegistration = async () => (await all()).find(isOwn);
  Object.defineProperty(workers, "controller", {
    get() {
      const found = Reflect.get(ServiceWorkerContainer.prototype, "controller", workers);
      return found?.scriptURL.startsWith(home) ? found : null;
    },
  });
}

export {};
