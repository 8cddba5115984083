// Asks the service worker to keep the site. It is a bonus: where one is refused, nothing else changes.
import { site } from "./site.js";

export async function keepOffline(started) {
  if (started === false || site.scorm) return;
  try {
    await navigator.serviceWorker.register(`${site.root}service-worker.js`);
  } catch {
    // No secure origin, a sandbox, or blocked storage.
  }
}

// The editor and the whole standard library are kept too, once the learner has needed them.
export function keepOnDemand() {
  try {
    navigator.serviceWorker.ready.then(({ active }) => active.postMessage("keep-on-demand"));
  } catch {
    // as above
  }
}
