// Pyodide's loader fetches its own files, insists on the right type for WebAssembly, and hangs if that fails.
// The bundler points its `fetch` and `WebAssembly.instantiateStreaming` here instead.
let files, fail;

// Returns a promise that rejects if the module cannot be instantiated.
export function supply(given) {
  files = given;
  return new Promise((_, reject) => (fail = reject));
}

// It asks for two things: the library, and the WebAssembly that it hands straight to `instantiate`.
async function suppliedFetch() {
  return { ok: true, arrayBuffer: async () => (await files.library).buffer };
}

async function instantiate(_, imports) {
  try {
    const module = await files.wasm;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  } catch (error) {
    fail(error);
    throw error;
  }
}

export { suppliedFetch as fetch, instantiate as "WebAssembly.instantiateStreaming" };
