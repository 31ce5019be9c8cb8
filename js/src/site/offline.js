// Has the service worker store the game, and store it again whenever that has failed or been undone.
//
// The line may drop during a first visit, a browser may empty the caches, and any site of the same
// origin may do so too, or unregister the worker. No event tells of those, so the page keeps looking.

// In milliseconds. The pause doubles after each look that doesn't find the game stored.
const FIRST_PAUSE = 3000;
const LONGEST_PAUSE = 60_000;

let pause = FIRST_PAUSE;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {boolean} forRelease Whether to ask the host for a new release too. */
async function look(forRelease) {
  // What is missing may be gone from the host, if there has been a release.
  lookAfter(pause, true);
  pause = Math.min(2 * pause, LONGEST_PAUSE);
  try {
    // `serviceWorker.ready` may be the worker of a site further up the path, so it isn't used.
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      pause = FIRST_PAUSE;
      lookAfter(LONGEST_PAUSE, false);
    };
    registration.active?.postMessage(import.meta.url, [port2]);
    if (forRelease && !registration.installing) await registration.update();
  } catch {
    // The next look tries again.
  }
}

/** @param {number} delay @param {boolean} forRelease */
function lookAfter(delay, forRelease) {
  clearTimeout(timer);
  timer = setTimeout(() => look(forRelease), delay);
}

export function keepOffline() {
  // A page on plain HTTP has no service worker, and works online only.
  if (!navigator.serviceWorker) return;
  const lookAfresh = () => {
    pause = FIRST_PAUSE;
    look(true);
  };
  addEventListener("online", lookAfresh);
  // A page on a home screen is seldom loaded anew, which is when a browser looks for a release.
  document.addEventListener("visibilitychange", lookAfresh);
  look(false);
}
