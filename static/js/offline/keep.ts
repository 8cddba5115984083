// Asks the service worker to keep the site. It is a bonus: where one is refused, nothing else changes.
import { site } from "../site.js";
import { within } from "../start/patience.ts";

const KEEP_ON_DEMAND = "keep-on-demand";
const FIRST_RUN = 10_000; // milliseconds for which a lone exercise leaves the network to its first Run

const firstAnswer = Promise.withResolvers<void>();
let answered = false;

/** A page with an exercise has all that Run needs kept too, since its reader may be offline before the first Run. */
export async function keepOffline(): Promise<void> {
  if (site.scorm) return;
  const hasExercise = document.querySelector("[data-exercise]");
  if (hasExercise && !document.querySelector("[data-figure]")) await within(FIRST_RUN, firstAnswer.promise);
  try {
    const { installing, active } = await navigator.serviceWorker.register(`${site.root}service-worker.js`);
    if (hasExercise) (installing ?? active)?.postMessage(KEEP_ON_DEMAND);
  } catch {
    // No secure origin, a sandbox, or blocked storage.
  }
}

/** On any other page, the editor and the whole standard library are kept once the learner's code has run. */
export function keepOnDemand(): void {
  if (answered) return;
  answered = true;
  firstAnswer.resolve();
  try {
    void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(KEEP_ON_DEMAND));
  } catch {
    // No secure origin, or a sandbox.
  }
}
