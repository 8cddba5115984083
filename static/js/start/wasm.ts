// Pyodide's WebAssembly. Damage in the middle of it looks just like a browser's own failure, so its hash decides.
import { tr } from "../tr.ts";
import { asFailure, breaksPolicy, DamagedError, download, LoadError, type OnBytes, renew } from "./download.ts";

/** The file's hash, as `fetch` takes it. The build defines it. */
declare const WASM_INTEGRITY: string;

const TYPE = "application/wasm";

/** Of the copy in the browser's cache, if it has one. This is only asked after a failure, so a start pays nothing. */
const isIntact = (url: string): Promise<boolean> =>
  fetch(url, { cache: "force-cache", integrity: WASM_INTEGRITY }).then(
    () => true,
    () => false,
  );

function compile(response: Response): Promise<WebAssembly.Module> {
  // The browser keeps compiled code only for the response that it fetched, so that one is used where it can be.
  const typed = response.headers.get("content-type") === TYPE;
  return WebAssembly.compileStreaming(
    typed ? response : new Response(response.body, { headers: { "content-type": TYPE } }),
  );
}

export async function compileWasm(url: string, onBytes?: OnBytes): Promise<WebAssembly.Module> {
  try {
    return await download(url, compile, onBytes);
  } catch (error) {
    const { cause } = error as Error;
    if (!(cause instanceof WebAssembly.CompileError) || !(await isIntact(url))) throw error;
    const words = tr("This browser cannot compile Python's WebAssembly ({error}). Update it, or try another.", {
      error: cause.message,
    });
    throw new LoadError(words, true);
  }
}

/** What to report when Python crashes as it starts. A damaged file may still compile. */
export async function causeOfCrash(url: string, error: unknown): Promise<unknown> {
  if (error instanceof LoadError || breaksPolicy(asFailure(error).message) || (await isIntact(url))) return error;
  return renew(url).then(
    () => new DamagedError(url),
    (failure) => failure,
  );
}
