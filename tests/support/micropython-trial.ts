// Runs in Node, beside a copy of static/js/runtime/micropython.ts: WASM ARCHIVE REQUESTS.
// Prints a frame for each request, or the last line of an error.
import { readFileSync } from "node:fs";
import { argv } from "node:process";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import { openEngine, rememberTable } from "./micropython.ts";

const [url, archive, requests] = argv.slice(1) as [string, string, string];

rememberTable();
const python = await loadMicroPython({ url, stdout() {} });
try {
  const answer = openEngine(python, readFileSync(archive));
  for (const request of new TextDecoder().decode(readFileSync(requests)).split("\n")) console.log(answer(request));
} catch (error) {
  console.log(JSON.stringify(String(error).trim().split("\n").at(-1)));
}
