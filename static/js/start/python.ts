// Downloads and boots Pyodide, for the figures, the learner's code and the class page alike.
import { gunzip } from "../runtime/gunzip.ts";
import type * as Interpreter from "../runtime/interpreter.ts";
import { tr } from "../tr.ts";
import type { OnProgress } from "./attempts.ts";
import { damaged, download, importScript, type OnBytes, renew } from "./download.ts";
import { breaksPolicy, LoadError } from "./errors.ts";

/** The hash of Pyodide's WebAssembly, as `fetch` takes it. The build defines it. */
declare const WASM_INTEGRITY: string;

const WASM = "pyodide.asm.wasm";
const WASM_TYPE = "application/wasm";

export interface PythonAddresses {
  /** The runtime folder. */
  runtime: string;
  /** The standard library's name in that folder. */
  library: string;
  archive: string;
  /** Roughly how much there is to download. */
  bytes: number;
}

/** Checks the copy in the browser's cache. It is called only after a failure, so a good start pays nothing for it. */
const isIntact = (url: string): Promise<boolean> =>
  fetch(url, { cache: "force-cache", integrity: WASM_INTEGRITY }).then(
    () => true,
    () => false,
  );

/** Streaming needs the right type, which some hosts do not send. */
function compile(response: Response): Promise<WebAssembly.Module> {
  if (response.headers.get("content-type") === WASM_TYPE) return WebAssembly.compileStreaming(response);
  return WebAssembly.compileStreaming(new Response(response.body, { headers: { "content-type": WASM_TYPE } }));
}

/** A damaged file fails to compile just as a good one does in an old browser. Its hash tells the two apart. */
export async function compileWasm(url: string, onBytes: OnBytes): Promise<WebAssembly.Module> {
  try {
    return await download(url, compile, { onBytes });
  } catch (error) {
    const { cause } = error as Error;
    if (!(cause instanceof WebAssembly.CompileError) || !(await isIntact(url))) throw error;
    const words = tr("This browser cannot compile Python's WebAssembly ({error}). Update it, or try another.", {
      error: cause.message,
    });
    throw new LoadError(words, "lasting");
  }
}

export const downloadPython = (from: PythonAddresses, onBytes: OnBytes = () => {}): Interpreter.Files => ({
  wasm: compileWasm(from.runtime + WASM, onBytes),
  library: download(from.runtime + from.library, gunzip, { onBytes }),
  archive: download(from.archive, gunzip, { onBytes }),
});

/** With `given`, only the script is fetched. */
export async function bootPython(from: PythonAddresses, onProgress: OnProgress, given?: Interpreter.Files) {
  let loaded = 0;
  const onBytes = (count: number) => {
    loaded += count;
    onProgress(Math.min(loaded / from.bytes, 0.99));
  };
  onBytes(0);
  const files = given ?? downloadPython(from, onBytes);
  const script = importScript<typeof Interpreter>(`${from.runtime}interpreter.js`);
  const downloaded = Promise.all([script, ...Object.values(files)]).then(() => onProgress(1));
  const [pyodide] = await Promise.all([script.then(({ boot }) => boot(files)), downloaded]);
  return pyodide;
}

/** What to report when Python crashes as it starts. Damaged WebAssembly may compile, and fail only then. */
export async function causeOfCrash(runtime: string, error: unknown): Promise<unknown> {
  if (error instanceof LoadError || breaksPolicy(error) || (await isIntact(runtime + WASM))) return error;
  return renew(runtime + WASM).then(
    () => damaged(WASM),
    (failure) => failure,
  );
}
