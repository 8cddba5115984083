// Keeps one deploy for use offline. Pages come from the network when it works, so a new deploy shows on the next
// visit. Everything else has its hash in its path, and is kept only if it is just what the build made.
import { download } from "../start/download.ts";
import { within } from "../start/timeout.ts";

declare const SITE: {
  version: string;
  app: string;
  pages: string[];
  /** Each file's hash, as `fetch` takes it. */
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

const TIMEOUT = 3000; // milliseconds for which a page is waited for, when there is a copy to show instead
const { scope } = self.registration;
const prefix = `hypot ${scope} `;
const current = prefix + SITE.version;
const absolute = (path: string) => new URL(path, scope).href;
const [pages, onDemand] = [SITE.pages.map(absolute), SITE.onDemand.map(absolute)];
const hashes = new Map(Object.entries(SITE.files).map(([path, hash]) => [absolute(path), hash]));
const kept = (url: string) => caches.match(url, { cacheName: current, ignoreVary: true }).catch(() => undefined);
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

/** A file that an earlier deploy kept under the same address was checked then, and is not downloaded again. */
async function keepFile(cache: Cache, url: string): Promise<void> {
  if (await cache.match(url)) return;
  const earlier = await Promise.all((await ourCaches()).map((cacheName) => caches.match(url, { cacheName })));
  const options = { cache: "force-cache", integrity: hashes.get(url) } as const;
  await cache.put(url, earlier.find(Boolean) ?? (await download(url, async (response) => response, options)));
}

/** A page has no hash to check, since some hosts add to it. It is copied: a redirected one cannot answer a navigation. */
async function copyOfPage(response: Response): Promise<Response> {
  const text = await response.text();
  if (!text.includes(SITE.app) || !text.includes("</html>")) throw new Error("The page is not from this deploy");
  const headers = new Headers({ "content-type": "text/html; charset=utf-8" });
  const policy = response.headers.get("content-security-policy");
  if (policy) headers.set("content-security-policy", policy);
  return new Response(text, { headers });
}

async function keepOnDemand(): Promise<void> {
  const cache = await caches.open(current);
  await Promise.all(onDemand.map((url) => keepFile(cache, url)));
  await cache.put(`${scope}on-demand`, new Response());
}

/** Set when a page asks for the on-demand files. If it asks during the install, the install waits for them. */
let onDemandKept: Promise<void> | undefined;

async function install(): Promise<void> {
  const cache = await caches.open(current);
  const files = [...hashes.keys()].filter((url) => !onDemand.includes(url));
  const keepPage = async (url: string) => cache.put(url, await download(url, copyOfPage, { cache: "no-cache" }));
  await Promise.all([...files.map((url) => keepFile(cache, url)), ...pages.map(keepPage)]);
  if (await caches.match(`${scope}on-demand`)) await keepOnDemand();
  await onDemandKept?.catch(() => {});
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await ourCaches()) if (name !== current) await caches.delete(name);
  await self.clients.claim();
}

async function page(request: Request, url: string): Promise<Response> {
  const asked = fetch(request, { cache: "no-cache" });
  const fresh = asked.then(async (response) => {
    const text = await response.clone().text(); // a server may also hang halfway
    const cutOff = text.includes("data-runtime=") && !text.includes("</html>");
    return response.status >= 500 || response.status === 429 || cutOff ? undefined : response;
  });
  return (await within(TIMEOUT, fresh).catch(() => undefined)) ?? (await kept(url)) ?? asked;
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
  const known = pages.find((page) => page === url || page === `${url}.html`);
  if (request.method !== "GET") return;
  if (known) event.respondWith(page(request, known));
  else if (hashes.has(url)) event.respondWith(file(request, url));
});
