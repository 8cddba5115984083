// PyScript opens IndexedDB as it starts, for a package cache that the lesson does not use, and stops dead where
// storage is blocked. It gets a database that is always empty instead, which is also quicker and leaves no trace.
function answer(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}

const store = { getAllKeys: () => answer([]), clear: () => answer() };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };

export function hideIndexedDB() {
  Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) }, configurable: true });
}
