// Asks the service worker to keep the site for use offline. If the browser refuses, all else still works.
import { attempt } from "../attempt.ts";
import { site } from "../site.js";
import { within } from "../start/timeout.ts";

const KEEP_ON_DEMAND = "keep-on-demand";
const FIRST_RUN = 10_000; // milliseconds for which an exercise's own page waits, so that its first Run loads first

const firstAnswer = Promise.withResolvers<void>();

/** Undefined without a secure origin, and in a sandbox. */
const serviceWorkers = () => attempt(() => navigator.serviceWorker);

/** A page with an exercise has all that Run needs kept too, since its reader may be offline before the first Run. */
export async function keepOffline(): Promise<void> {
  if (site.scorm) return;
  const hasExercise = document.querySelector("[data-exercise]");
  if (hasExercise && !document.querySelector("[data-figure]")) await within(FIRST_RUN, firstAnswer.promise);
  const registered = await serviceWorkers()
    ?.register(`${site.root}service-worker.js`)
    .catch(() => undefined);
  if (hasExercise) (registered?.installing ?? registered?.active)?.postMessage(KEEP_ON_DEMAND);
}

// On any other page, the editor and the whole standard library are kept once the learner's code has run.
void firstAnswer.promise.then(async () => (await serviceWorkers()?.ready)?.active?.postMessage(KEEP_ON_DEMAND));

export const onLearnerAnswer = firstAnswer.resolve;
