// Keeps one deploy for use offline. Pages come from the network when it works, so a new deploy shows on the next
// visit. Everything else has its hash in its path, and is kept only if it is just what the build made.

declare const SITE: {
  version: string;
  app: string;
  pages: string[];
  files: Record<string, string>;
  onDemand: string[];
};

// TypeScript cannot have a worker's types beside a page's.
interface WorkerEvent {
  data: unknown;
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => unknown): void;
};

const PATIENCE = 3000; // milliseconds for which a page is waited for, when there is a copy to show instead
const { scope } = self.registration;
const prefix = `hypot ${scope} `;
const current = prefix + SITE.version;
const absolute = (path: string) => new URL(path, scope).href;
const [pages, onDemand] = [SITE.pages.map(absolute), SITE.onDemand.map(absolute)];
const hashes = new Map(Object.entries(SITE.files).map(([path, hash]) => [absolute(path), hash]));
const kept = (url: string) => caches.match(url, { cacheName: current, ignoreVary: true }).catch(() => undefined);

async function isRight(url: string, response: Response): Promise<boolean> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  const hash = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hash.startsWith(hashes.get(url) ?? "-");
}

async function keepFile(cache: Cache, url: string): Promise<void> {
  if (await cache.match(url)) return;
  const fetched = (cache: RequestCache) => () => fetch(url, { cache });
  for (const source of [() => caches.match(url), fetched("force-cache"), fetched("reload")]) {
    const response = await source().catch(() => undefined);
    if (response && (await isRight(url, response).catch(() => false))) return cache.put(url, response);
  }
  throw new Error(`${url} is not from this deploy`);
}

async function keepPage(cache: Cache, url: string): Promise<void> {
  for (const mode of ["no-cache", "reload"] as const) {
    const response = await fetch(url, { cache: mode });
    const text = await response.text();
    if (!response.ok || !text.includes(SITE.app) || !text.includes("</html>")) continue;
    // A new response, because one that was redirected cannot answer a navigation.
    const headers = new Headers({ "content-type": "text/html; charset=utf-8" });
    const policy = response.headers.get("content-security-policy");
    if (policy) headers.set("content-security-policy", policy);
    return cache.put(url, new Response(text, { headers }));
  }
  throw new Error(`${url} is not from this deploy`);
}

async function keepOnDemand(): Promise<void> {
  const cache = await caches.open(current);
  await Promise.all(onDemand.map((url) => keepFile(cache, url)));
  await cache.put(`${scope}on-demand`, new Response());
}

/** A page has asked for them. If that was during the install, this worker takes over only when they are in. */
let onDemandKept: Promise<void> | undefined;

async function install(): Promise<void> {
  const cache = await caches.open(current);
  const files = [...hashes.keys()].filter((url) => !onDemand.includes(url));
  await Promise.all([...files.map((url) => keepFile(cache, url)), ...pages.map((url) => keepPage(cache, url))]);
  if (await caches.match(`${scope}on-demand`)) await keepOnDemand();
  await onDemandKept?.catch(() => {});
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(prefix) && name !== current) await caches.delete(name);
  await self.clients.claim();
}

async function page(request: Request, url: string): Promise<Response> {
  const asked = fetch(request, { cache: "no-cache" });
  const fresh = asked.then(async (response) => {
    const text = await response.clone().text(); // a server may also hang halfway
    const cutOff = text.includes("data-runtime=") && !text.includes("</html>");
    return response.status >= 500 || response.status === 429 || cutOff ? undefined : response;
  });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE));
  return (await Promise.race([fresh.catch(() => undefined), late])) ?? (await kept(url)) ?? asked;
}

async function file(request: Request, url: string): Promise<Response> {
  // The browser stores its compiled code beside the copy in its HTTP cache, so that copy starts much sooner than ours.
  // If it is bad, the page asks again with "reload".
  if (url.endsWith("pyodide.asm.wasm") && request.cache !== "reload") {
    const cached = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => undefined);
    if (cached?.ok) return cached;
  }
  return (await kept(url)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  if (event.data !== "keep-on-demand") return;
  onDemandKept = keepOnDemand();
  event.waitUntil(onDemandKept);
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const known = request.mode === "navigate" && pages.find((page) => page === url || page === `${url}.html`);
  if (request.method !== "GET") return;
  if (known) event.respondWith(page(request, known));
  else if (hashes.has(url)) event.respondWith(file(request, url));
});

export {};
