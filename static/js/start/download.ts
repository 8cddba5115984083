// Fetching the runtimes' files, whatever type the server gives them, and naming what went wrong. Workers use it too.
import { tr } from "../tr.ts";

/** Its message is for the learner. `lasting` means that trying again cannot help. */
export class LoadError extends Error {
  readonly lasting: boolean;

  constructor(message: string, lasting = false) {
    super(message);
    this.lasting = lasting;
  }
}

/** A worker's script did not run. The browser does not say why, and a bad copy in its cache may be the cause. */
export class RefusedError extends LoadError {}

/** No answer came: there is no network, or the browser would not let the page read the answer. */
class UnreachableError extends LoadError {}

export const arrivedDamaged = (file: string): string =>
  tr("{file} arrived damaged. If that happens again, the site's owner should upload it anew.", { file });

export class DamagedError extends LoadError {
  constructor(url: string, cause?: unknown) {
    super(arrivedDamaged(named(url)));
    this.cause = cause;
  }
}

export type OnBytes = (count: number) => void;

/** An error as it travels out of a worker. */
export interface Failure {
  message: string;
  explained: boolean;
  lasting: boolean;
  unreachable: boolean;
}

export const asFailure = (error: unknown): Failure => ({
  message: error instanceof Error ? error.message : String(error),
  explained: error instanceof LoadError,
  lasting: error instanceof LoadError && error.lasting,
  unreachable: error instanceof UnreachableError,
});

export function asError({ message, explained, lasting, unreachable }: Failure): Error {
  if (unreachable) return new UnreachableError(message);
  return explained ? new LoadError(message, lasting) : new Error(message);
}

export const breaksPolicy = (message: string): boolean => /Content.Security.Policy|CSP/i.test(message);

const named = (url: string) => decodeURIComponent(new URL(url).pathname.split("/").at(-1) ?? "");

/** A cache may have kept an error as it would a file, so the server itself has the last word. */
export async function get(url: string, options?: RequestInit): Promise<Response> {
  const response = await fetch(url, options).catch(() => {
    throw new UnreachableError(tr("{file} could not be fetched. Check your connection.", { file: named(url) }));
  });
  if (response.ok) return response;
  if (options?.cache !== "reload") return get(url, { ...options, cache: "reload" });
  const values = { file: named(url), status: response.status };
  if (response.status >= 500) {
    throw new LoadError(tr("The server could not send {file} just now (HTTP {status}).", values));
  }
  throw new LoadError(
    tr(
      "{file} is missing from this site (HTTP {status}). Reload the page. If that does not help, the site's owner should upload the whole build again.",
      values,
    ),
  );
}

/** Replaces the copy in the browser's cache, and gives the file's type. */
export async function renew(url: string): Promise<string> {
  const response = await get(url, { cache: "reload" });
  await response.blob().catch(() => {}); // a cache keeps only what is read
  return response.headers.get("content-type") ?? "";
}

/** Neither import() nor a worker says why a script failed. Fetching the same file does. */
export async function checkScript(url: string): Promise<void> {
  const type = await renew(url);
  if (!/javascript|ecmascript/.test(type)) {
    throw new LoadError(
      tr("The server sends {file} as {type}. Its owner should serve .js as text/javascript.", {
        file: named(url),
        type,
      }),
    );
  }
}

const failures = new Map<string, number>();

export async function load<Module>(url: string): Promise<Module> {
  const failed = failures.get(url) ?? 0;
  try {
    return await import(failed ? `${url}?try=${failed}` : url); // a browser remembers an address that failed
  } catch (error) {
    failures.set(url, failed + 1);
    await checkScript(url);
    throw error;
  }
}

/** Says whether all of the body came. */
function countBytes(response: Response, onBytes?: OnBytes): Promise<boolean> {
  const counter = new WritableStream<Uint8Array>({ write: (chunk) => onBytes?.(chunk.length) });
  return Promise.resolve(response.clone().body?.pipeTo(counter)).then(
    () => true,
    () => false,
  );
}

/**
 * A file that cannot be read is fetched once more, past the caches, which may have kept a bad copy. One that breaks
 * off is fetched once more without being cached, since a private window breaks off what its small cache cannot take.
 */
export async function download<T>(
  url: string,
  read: (response: Response) => Promise<T>,
  onBytes?: OnBytes,
): Promise<T> {
  let cache: RequestCache = "default";
  for (;;) {
    const response = await get(url, { cache });
    const cameWhole = countBytes(response, onBytes);
    try {
      return await read(response);
    } catch (error) {
      if (breaksPolicy(asFailure(error).message)) throw error;
      if (await cameWhole) {
        if (cache !== "default") throw new DamagedError(url, error);
        cache = "reload";
      } else {
        if (cache === "no-store")
          throw new LoadError(tr("The download of {file} was cut off. Check your connection.", { file: named(url) }));
        cache = "no-store";
      }
    }
  }
}

async function inflate({ body }: Response): Promise<Uint8Array> {
  return new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/** Archives are gzipped by the build, because many hosts compress only the types that they know. */
export const unpack = (url: string, onBytes?: OnBytes) => download(url, inflate, onBytes);
