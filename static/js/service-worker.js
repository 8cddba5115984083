// Keeps one deploy for use offline. The build defines SITE: {version, app, pages, files, onDemand}.
// Pages come from the network whenever there is one, so a new deploy shows on the next visit. Everything else has
// its hash in its path, and never changes.
const { scope } = self.registration;
const prefix = `hypot ${scope} `;
const current = prefix + SITE.version;
const absolute = (paths) => paths.map((path) => new URL(path, scope).href);
const [pages, files, onDemand] = [SITE.pages, SITE.files, SITE.onDemand].map(absolute);
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

async function keepFile(cache, url) {
  if (await cache.match(url)) return;
  const response = (await caches.match(url)) ?? (await fetch(url, { cache: "force-cache" }));
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  await cache.put(url, response);
}

async function keepPage(cache, url) {
  const response = await fetch(url, { cache: "no-cache" });
  const text = await response.text();
  if (!response.ok || !text.includes(SITE.app)) throw new Error(`${url} is not from this deploy`);
  // A new response, because one that was redirected cannot answer a navigation.
  const headers = { "content-type": "text/html; charset=utf-8" };
  const policy = response.headers.get("content-security-policy");
  await cache.put(url, new Response(text, { headers: policy ? { ...headers, "content-security-policy": policy } : headers }));
}

async function keepOnDemand() {
  const cache = await caches.open(current);
  await Promise.all(onDemand.map((url) => keepFile(cache, url)));
  await cache.put(`${scope}on-demand`, new Response());
}

async function install() {
  const cache = await caches.open(current);
  await Promise.all([...files.map((url) => keepFile(cache, url)), ...pages.map((url) => keepPage(cache, url))]);
  if (await caches.match(`${scope}on-demand`)) await keepOnDemand();
  await self.skipWaiting();
}

async function activate() {
  for (const name of await ourCaches()) if (name !== current) await caches.delete(name);
  await self.clients.claim();
}

async function page(request, url) {
  try {
    return await fetch(request, { cache: "no-cache" });
  } catch (error) {
    return (await caches.match(url, { cacheName: current })) ?? Promise.reject(error);
  }
}

async function file(request) {
  const kept = () => caches.match(request.url, { cacheName: current, ignoreVary: true }).catch(() => undefined);
  if (!request.url.endsWith(".wasm")) return (await kept()) ?? fetch(request);
  // The browser stores its compiled code beside the copy in its HTTP cache, so that copy starts much sooner than ours.
  const cached = await fetch(request.url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => undefined);
  return cached?.ok ? cached : ((await kept()) ?? fetch(request));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.data === "keep-on-demand" && event.waitUntil(keepOnDemand()));
self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const known = pages.find((page) => page === url || page === `${url}.html`);
  if (event.request.method !== "GET") return;
  if (known) event.respondWith(page(event.request, known));
  else if (files.includes(url) || onDemand.includes(url)) event.respondWith(file(event.request));
});
