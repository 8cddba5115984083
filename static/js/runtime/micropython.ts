// The engine on MicroPython, for its worker and for the tests.
import type { MicroPython } from "@micropython/micropython-webassembly-pyscript";

/** MicroPython looks a function up in its table for most calls. Caching them makes each frame a sixth quicker. */
export function rememberTable(): void {
  const { get } = WebAssembly.Table.prototype;
  const entries: unknown[] = [];
  WebAssembly.Table.prototype.get = function (index) {
    entries[index] ??= get.call(this, index);
    return entries[index];
  };
}

/** An archive is a line of JSON that lists each module's path and size, and then their bytecode. */
export function addModules(python: MicroPython, archive: Uint8Array): void {
  let at = archive.indexOf(10) + 1;
  const listed: [path: string, size: number][] = JSON.parse(new TextDecoder().decode(archive.subarray(0, at)));
  for (const folder of new Set(listed.map(([path]) => `/${path}`.replace(/[^/]*$/, "")))) python.FS.mkdirTree(folder);
  for (const [path, size] of listed) {
    python.FS.writeFile(`/${path}`, archive.subarray(at, at + size));
    at += size;
  }
}

export function openEngine(python: MicroPython, archive: Uint8Array): (request: string) => string {
  addModules(python, archive);
  return python.pyimport("hypot.engine.session").Engine().answer;
}
