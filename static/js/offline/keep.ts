// Asks the service worker to keep the site. It is a bonus: where one is refused, nothing else changes.
import { site } from "../site.js";

const KEEP_ON_DEMAND = "keep-on-demand";

/** A page with an exercise has all that Run needs kept too, since its reader may be offline before the first Run. */
export async function keepOffline(): Promise<void> {
  if (site.scorm) return;
  try {
    const { installing, active } = await navigator.serviceWorker.register(`${site.root}service-worker.js`);
    if (document.querySelector("[data-exercise]")) (installing ?? active)?.postMessage(KEEP_ON_DEMAND);
  } catch {
    // No secure origin, a sandbox, or blocked storage.
  }
}

/** On any other page, the editor and the whole standard library are kept once the learner has needed them. */
export function keepOnDemand(): void {
  try {
    void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(KEEP_ON_DEMAND));
  } catch {
    // No secure origin, or a sandbox.
  }
}
