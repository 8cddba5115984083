// How pages, workers and the service worker download the site's files, and when they try again.
import { tr } from "../tr.ts";
import { asFailure, breaksPolicy, LoadError } from "./errors.ts";

export type OnBytes = (count: number) => void;

/** Turns the response into what is wanted. It throws if the file is not what it should be. */
type Read<T> = (response: Response) => Promise<T>;

/** `integrity` makes `fetch` wait for the whole body, so it is of no use together with `onBytes`. */
interface Options extends Pick<RequestInit, "cache" | "integrity" | "signal"> {
  onBytes?: OnBytes;
  /** What messages call the file. */
  file?: string;
}

const nameOf = (url: string): string => decodeURIComponent(new URL(url).pathname.split("/").at(-1) ?? "");

export function damaged(file: string, cause?: unknown): LoadError {
  const words = tr("{file} arrived damaged. If that happens again, the site's owner should upload it anew.", { file });
  return new LoadError(words, "other", cause);
}

function httpError(file: string, status: number): LoadError {
  if (status >= 500)
    return new LoadError(tr("The server could not send {file} just now (HTTP {status}).", { file, status }));
  return new LoadError(
    tr(
      "{file} is missing from this site (HTTP {status}). Reload the page. If that does not help, the site's owner should upload the whole build again.",
      { file, status },
    ),
  );
}

async function downloadOnce<T>(url: string, read: Read<T>, options: Options): Promise<T> {
  const { onBytes, file = nameOf(url), ...init } = options;
  const response = await fetch(url, init).catch(() => {
    throw new LoadError(tr("{file} could not be fetched. Check your connection.", { file }), "unreachable");
  });
  if (!response.ok) throw httpError(file, response.status);
  // Count a clone, because the browser keeps compiled WebAssembly only for the very response that it fetched.
  const counter = onBytes && new WritableStream<Uint8Array>({ write: (chunk) => onBytes(chunk.length) });
  const counting = counter && response.clone().body?.pipeTo(counter);
  const brokeOff = counting?.catch(() => true);
  try {
    return await read(response);
  } catch (error) {
    if (breaksPolicy(error)) throw error;
    if (!(await brokeOff)) throw damaged(file, error);
    throw new LoadError(tr("The download of {file} was cut off. Check your connection.", { file }), "cut off");
  }
}

/**
 * A cache may have kept an error or a bad copy, so a download that fails is tried once more with "reload". One that
 * breaks off is tried once more with "no-store", because a private window breaks off what its small cache cannot take.
 */
export async function download<T>(url: string, read: Read<T>, options: Options = {}): Promise<T> {
  const tried = new Set<RequestCache>();
  for (let cache = options.cache ?? "default"; ; ) {
    try {
      return await downloadOnce(url, read, { ...options, cache });
    } catch (error) {
      options.signal?.throwIfAborted();
      tried.add(cache);
      cache = asFailure(error).kind === "cut off" ? "no-store" : "reload";
      if (tried.has(cache) || breaksPolicy(error)) throw error;
    }
  }
}

/** Replaces the copy in the browser's cache, which keeps only what is read. */
export const renew = (url: string): Promise<Blob> => download(url, (response) => response.blob(), { cache: "reload" });

/** Neither import() nor a worker says why a script failed. This renews the file, and throws if that shows the cause. */
export async function checkScript(url: string): Promise<void> {
  const { type } = await renew(url);
  if (/javascript|ecmascript/.test(type)) return;
  const values = { file: nameOf(url), type };
  throw new LoadError(tr("The server sends {file} as {type}. Its owner should serve .js as text/javascript.", values));
}

const failedImports = new Map<string, number>();

export async function importScript<Module>(url: string): Promise<Module> {
  const failed = failedImports.get(url) ?? 0;
  try {
    return await import(failed ? `${url}?try=${failed}` : url); // a browser remembers an address that failed
  } catch (error) {
    failedImports.set(url, failed + 1);
    await checkScript(url);
    throw error;
  }
}
