// PyScript opens IndexedDB as it starts, for a package cache that the lesson does not use, and stops dead where
// storage is blocked, as in a sandboxed frame. It gets a database that is always empty instead.
function answer(result?: unknown) {
  const request: { onsuccess?: (event: unknown) => void } = {};
  queueMicrotask(() => request.onsuccess?.({ target: { result } }));
  return request;
}

const store = { getAllKeys: () => answer([]), clear: () => answer() };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };

export function hideIndexedDB(): void {
  Object.defineProperty(globalThis, "indexedDB", { value: { open: () => answer(database) }, configurable: true });
}
