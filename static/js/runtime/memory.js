// Copies a booted Python out of its WebAssembly memory, and back into a new one. Pyodide's own snapshots copy all 30 MB
// each way, which costs as much time as they save. These leave out the idle stack and the heap that is not yet in use.

// Pyodide expects a few JavaScript objects that only its event loop refers to, and the page's library has no event loop.
function expectOnlyGlobals({ API }) {
  API.getExpectedKeys = () => [null, globalThis, API.public_api];
}

export function saveMemory(module) {
  expectOnlyGlobals(module);
  const ranges = [
    [0, module._emscripten_stack_get_end()],
    [module._emscripten_stack_get_base(), module._sbrk(0)],
  ];
  return {
    layout: { size: module.HEAPU8.length, ranges, references: module.API.serializeHiwireState() },
    parts: ranges.map(([start, end]) => module.HEAPU8.slice(start, end)),
  };
}

// Returns what Pyodide's loader would have read from its own kind of snapshot.
export function restoreMemory(module, { layout, bytes }) {
  expectOnlyGlobals(module);
  let read = 0;
  for (const [start, end] of layout.ranges) {
    module.HEAPU8.set(new Uint8Array(bytes, read, end - start), start);
    read += end - start;
  }
  return layout.references;
}
