// Keeps a snapshot of Python's memory (runtime/memory.js) on this device, so that later starts can skip its boot.
// It is a bonus: where storage is blocked or full, Python boots every time.
import { site } from "./site.js";

const CACHE = "hypot-snapshot";
// The hash in the path covers every file that went into it. Python also notes what the browser can do, as it boots.
const KEY = `${site.app}snapshot?${encodeURIComponent(navigator.userAgent)}`;

// Resolves to {layout, bytes} if there is one, to {} if one is wanted, and to nothing if none can be kept.
export async function findSnapshot() {
  try {
    const response = await (await caches.open(CACHE)).match(KEY);
    return response ? { layout: JSON.parse(response.headers.get("layout")), bytes: await response.arrayBuffer() } : {};
  } catch {
    await forgetSnapshot();
    return undefined;
  }
}

export async function forgetSnapshot() {
  try {
    await caches.delete(CACHE);
  } catch {
    // No secure origin, a sandbox, or blocked storage.
  }
}

// An origin holds one at most, so old deploys leave nothing behind.
export async function keepSnapshot({ layout, parts }) {
  try {
    const cache = await caches.open(CACHE);
    await Promise.all((await cache.keys()).map((old) => cache.delete(old)));
    await cache.put(KEY, new Response(new Blob(parts), { headers: { layout: JSON.stringify(layout) } }));
  } catch {
    // Full storage.
  }
}
