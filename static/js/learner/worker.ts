// The worker that runs a learner's code: their own on a lesson's page, or one student's on the class page.
// The first message is a `Setup`, and each later one is a question for Python.
import type { Files } from "../runtime/interpreter.ts";
import "../runtime/memory-limit.ts";
import { asFailure } from "../start/errors.ts";
import { bootPython, causeOfCrash, type PythonAddresses } from "../start/python.ts";
import type { WorkerMessage } from "../start/workers.ts";
import { lockDown } from "./lockdown.ts";

/** The class page starts a worker for each student, so it downloads and compiles the `files` once for them all. */
export type Setup = PythonAddresses & ({ role: "learner"; whole: boolean } | { role: "class"; files: Files });

const tell = self.postMessage.bind(self) as (message: WorkerMessage) => void; // `lockDown` deletes the global
let answer: ((question: string) => string) | undefined;

async function start(setup: Setup): Promise<typeof answer> {
  if (setup.role === "learner") {
    const pyodide = await bootPython(setup, (share) => tell({ share }));
    const { Service } = pyodide.pyimport("hypot.learner.service");
    return Service(setup.whole ? "whole" : "cut").answer.copy();
  }
  const pyodide = await bootPython(setup, () => {}, setup.files);
  return pyodide.pyimport("hypot.learner.recheck").answer.copy();
}

self.addEventListener("message", async ({ data }) => {
  try {
    if (answer) return tell({ reply: answer(data) });
    answer = await start(data);
    if (data.role === "class") lockDown();
    tell({ reply: "ready" });
  } catch (error) {
    if (answer) return tell({ failure: asFailure(error) });
    tell({ failure: asFailure(await causeOfCrash(data.runtime, error)) });
    self.close();
  }
});
