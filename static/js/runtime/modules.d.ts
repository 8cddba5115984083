declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default createPyodideModule;
}

declare module "@micropython/micropython-webassembly-pyscript" {
  export interface MicroPython {
    FS: { mkdirTree(path: string): void; writeFile(path: string, content: Uint8Array): void };
    pyimport(name: "hypot.engine.session"): { Engine(): { answer(request: string): string } };
  }
  export function loadMicroPython(options: { url: string; stdout?(line: string): void }): Promise<MicroPython>;
}

declare module "papaparse" {
  type Format = { delimiter: string; linebreak: string };
  export function parse(text: string, options: object): { data: string[][]; meta: Format };
  export function unparse(rows: (string | number)[][], options: object): string;
}

declare module "@zip.js/zip.js/lib/zip-core-custom.js" {
  export { Uint8ArrayReader, ZipReader } from "@zip.js/zip.js";
}
