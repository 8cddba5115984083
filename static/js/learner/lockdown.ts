// Python can reach its worker's JavaScript, and a worker can reach the site's storage, other tabs and the network. So
// before a student's code runs on the class page, this deletes every global that Pyodide does not need, and every way
// to compile new JavaScript.

const KEPT = new Set(
  `globalThis undefined NaN Infinity isNaN isFinite parseInt parseFloat Object Array String Number Boolean Symbol BigInt
  Math JSON Date RegExp Map Set WeakMap WeakSet WeakRef FinalizationRegistry Promise Proxy Reflect Error TypeError
  RangeError SyntaxError ReferenceError ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array
  Uint16Array Int32Array Uint32Array BigInt64Array BigUint64Array Float32Array Float64Array TextDecoder TextEncoder
  WebAssembly performance crypto console`.split(/\s+/),
);

export function lockDown(): void {
  for (const kind of [() => {}, async () => {}, function* () {}, async function* () {}]) {
    Object.defineProperty(Object.getPrototypeOf(kind), "constructor", { value: undefined });
  }
  for (let holder = globalThis; holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const name of Object.getOwnPropertyNames(holder)) if (!KEPT.has(name)) Reflect.deleteProperty(holder, name);
  }
}
