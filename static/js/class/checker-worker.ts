// Where one student's code runs on the class page. The first message brings Python's files, and each later one is a request.
import type * as Interpreter from "../runtime/interpreter.ts";
import "../runtime/memory-limit.ts";
import { asFailure, load } from "../start/download.ts";
import type { Python } from "./checker.ts";
import { lockDown } from "./lockdown.ts";

const reply = self.postMessage.bind(self) as (message: unknown) => void;
let answer: ((request: string) => string) | undefined;

async function start({ runtime, wasm, library, archive }: Python): Promise<typeof answer> {
  const { boot } = await load<typeof Interpreter>(`${runtime}interpreter.js`);
  const pyodide = await boot({
    wasm: Promise.resolve(wasm),
    library: Promise.resolve(library),
    archive: Promise.resolve(archive),
  });
  return pyodide.pyimport("hypot.learner.recheck").Checker().answer.copy();
}

self.addEventListener("message", async ({ data }) => {
  try {
    if (answer) return reply({ reply: answer(data) });
    answer = await start(data);
    lockDown();
    reply({});
  } catch (error) {
    reply({ failure: asFailure(error) });
  }
});
