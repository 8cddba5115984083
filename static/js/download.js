// Fetching the runtime's large files, whatever type the server gives them. Shared by the page and the worker.
export class LoadError extends Error {}

const named = (url) => decodeURIComponent(url.split("/").at(-1));

export async function get(url, options) {
  let response;
  try {
    response = await fetch(url, options);
  } catch {
    throw new LoadError(`${named(url)} could not be fetched. Check your connection, then reload the page.`);
  }
  if (response.ok) return response;
  throw new LoadError(
    `${named(url)} is missing from this site (HTTP ${response.status}). ` +
      "Reload the page. If that does not help, the site's owner should upload the whole build again.",
  );
}

// An import() does not say why it failed. Fetching the same file does.
export async function load(url) {
  try {
    return await import(url);
  } catch (error) {
    const type = (await get(url)).headers.get("content-type");
    if (/javascript|ecmascript/.test(type)) throw error;
    throw new LoadError(`The server sends ${named(url)} as ${type}. Its owner should serve .js as text/javascript.`);
  }
}

const damaged = (url) =>
  new LoadError(`${named(url)} arrived damaged. Reload the page, or ask the site's owner to upload it again.`);

function count(response, onBytes) {
  if (!onBytes) return;
  const counter = new WritableStream({ write: (chunk) => onBytes(chunk.length) });
  response.clone().body.pipeTo(counter).catch(() => {}); // the other reader reports a broken stream
}

export async function compileWasm(url, onBytes) {
  const response = await get(url, { priority: "low" });
  count(response, onBytes);
  // The browser keeps compiled code only for the response that it fetched, so that one is used where it can be.
  const typed = response.headers.get("content-type") === "application/wasm";
  const headers = { "content-type": "application/wasm" };
  try {
    return await WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
  } catch (error) {
    if (/Content.Security.Policy|CSP/i.test(error.message)) throw error;
    if (/magic|length|end of|reached end/i.test(error.message) || !(error instanceof WebAssembly.CompileError)) throw damaged(url);
    throw new LoadError(`This browser cannot compile Python's WebAssembly (${error.message}). Update it, or try another.`);
  }
}

// Archives are gzipped by the build, because many hosts compress only the types that they know.
export async function unpack(url, onBytes) {
  const response = await get(url, { priority: "low" });
  count(response, onBytes);
  try {
    return new Uint8Array(await new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  } catch {
    throw damaged(url);
  }
}
