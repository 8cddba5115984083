// Starts learner/worker.ts.
import { onLearnerAnswer } from "../offline/keep.ts";
import { site } from "../site.js";
import type { OnProgress } from "../start/attempts.ts";
import { acrossDeploys } from "../start/deploys.ts";
import { checkPlatform } from "../start/explain.ts";
import type { PythonAddresses } from "../start/python.ts";
import { openWorker, type Send } from "../start/workers.ts";
import { tr } from "../tr.ts";
import type { Setup } from "./worker.ts";

const REFUSED = tr(
  "The browser would not start a worker. Press Run again. If that does not help, the site's Content-Security-Policy needs worker-src 'self'.",
);

/** `whole` asks for all of the standard library. */
export function learnerPython(whole: boolean): PythonAddresses {
  const { runtime, app, bytes } = site;
  return { runtime, library: whole ? "whole-library.bin" : "start-library.bin", archive: `${app}learner.bin`, bytes };
}

/** Resolves when its Python is ready. */
export async function startWorker(
  setup: Setup,
  refused: string,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<Send> {
  const send = openWorker(`${site.app}worker.js`, refused, signal, onProgress);
  await send(setup);
  return send;
}

/** For a `Runner` of the learner's own code. */
export async function connect(whole: boolean, onProgress: OnProgress, signal: AbortSignal): Promise<Send> {
  checkPlatform();
  const setup = (): Setup => ({ role: "learner", whole, ...learnerPython(whole) });
  const send = await acrossDeploys(() => startWorker(setup(), REFUSED, onProgress, signal));
  return (question) => send(question).finally(onLearnerAnswer);
}
