// Downloads the site's files for a zip, and gives up when none of them has had a byte for a while.
import { download } from "../start/download.ts";
import { LoadError } from "../start/errors.ts";
import { watchForStall } from "../start/stall.ts";
import { tr } from "../tr.ts";

const HASHED = /^runtime\/|^([\w-]+\/)?app\//; // a cached copy of these cannot be from another deploy

/** `read` throws if the file is not what it should be. */
export type Fetcher = <T>(file: string, read: (response: Response) => Promise<T>) => Promise<T>;

export function fetcherFor(root: string): Fetcher {
  const downloads = new AbortController();
  const pending = new Set<string>();
  // One watch for all files, since on a slow line most of them wait their turn.
  const watch = watchForStall(() => {
    const [file] = pending;
    const words = tr("The download of {file} has stalled. Check your connection, and try again.", { file });
    downloads.abort(new LoadError(words));
  });
  const onBytes = () => watch(pending.size > 0);
  return (file, read) => {
    const url = root + file.split("/").map(encodeURIComponent).join("/");
    const cache = HASHED.test(file) ? "default" : "reload";
    pending.add(file);
    onBytes();
    return download(url, read, { file, cache, onBytes, signal: downloads.signal }).finally(() => {
      pending.delete(file);
      onBytes();
    });
  };
}
