// The worker that PyScript runs in. It starts every download, and then runs PyScript's own worker code.
import { asFailure } from "../start/errors.ts";
import { bootPython, causeOfCrash, type PythonAddresses } from "../start/python.ts";
import type { WorkerMessage } from "../start/workers.ts";
import { hideIndexedDB } from "./no-database.ts";

/** The page's first message. */
export interface Setup extends PythonAddresses {
  source: string; // of PyScript's worker
}

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

async function start(setup: Setup, tell: (message: WorkerMessage) => void): Promise<void> {
  try {
    hideIndexedDB();
    const run = new AsyncFunction(setup.source); // first, since a policy that forbids this makes the rest pointless
    await Promise.all([bootPython(setup, (share) => tell({ share })), run()]);
  } catch (error) {
    tell({ failure: asFailure(await causeOfCrash(setup.runtime, error)) });
  }
}

// PyScript posts its first messages before the page can post ours. They are kept until its code is there to hear them.
const early: MessageEvent[] = [];

self.addEventListener("message", function listen(event) {
  if (!event.data?.source) return void early.push(event);
  self.removeEventListener("message", listen);
  void start(event.data, (message) => event.ports[0]?.postMessage(message));
  for (const missed of early.splice(0)) self.dispatchEvent(missed);
});
