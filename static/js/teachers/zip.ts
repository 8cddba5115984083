// Makes the teachers' downloads from the site's own files. It is loaded when one is asked for.

import { strToU8, unzipSync, type ZipOptions, zipSync } from "fflate";
import { fetcherFor } from "./fetcher.ts";
import { cutPackage, type Files } from "./package.ts";

/** The site's files.json. */
interface Listing {
  /** Of the newest source, in seconds since 1970. */
  date: number;
  sizes: Record<string, number>;
}

/** A SCORM package of these parts, and what its score counts. */
export interface Choice {
  parts: string[];
  count: string;
}

const UNIX_TIME = 0x5455; // the field of a zip that gives a date with no doubt about its time zone

/** A login page or half a file must not end up in a course. Pages may differ in size, as some hosts add to them. */
function isWhole(name: string, bytes: Uint8Array, size: number): boolean {
  if (bytes.length === size) return true;
  const text = name.endsWith(".html") ? new TextDecoder().decode(bytes) : "";
  return text.includes("data-runtime=") && text.includes("</html>");
}

/** The build's date, as its own zips give it. With today's, a server that goes by dates would ignore a later release. */
function dated(date: number): ZipOptions {
  const unixTime = new Uint8Array([1, 0, 0, 0, 0]);
  new DataView(unixTime.buffer).setUint32(1, date, true);
  // fflate writes the clock's local reading, and ours is in UTC.
  const moment = new Date(Math.max(date * 1000, Date.UTC(1980, 0, 2)));
  return { mtime: moment.getTime() + moment.getTimezoneOffset() * 60_000, extra: { [UNIX_TIME]: unixTime } };
}

/** A package, or else the whole site. `top` is the site's address, and `folder` this language's in it, such as "es/". */
export async function makeZip(top: string, folder: string, choice?: Choice): Promise<Blob> {
  const fetcher = fetcherFor(top);
  const listing: Listing = await fetcher("files.json", (response) => response.json());
  async function take(name: string): Promise<Uint8Array> {
    if (listing.sizes[name] === 0) return new Uint8Array(); // many servers hide .nojekyll
    return fetcher(name, async (response) => {
      const bytes = new Uint8Array(await response.arrayBuffer());
      if (!isWhole(name, bytes, listing.sizes[name])) throw new Error(`${name} is not whole`);
      return bytes;
    });
  }
  const ready: { texts: Files; names: string[] } = choice
    ? cutPackage(unzipSync(await take(`${folder}scorm-pages.zip`)), choice.parts, choice.count)
    : {
        texts: { "files.json": strToU8(JSON.stringify(listing)) },
        names: [...Object.keys(listing.sizes), "files.json"],
      };
  // A package has its language's files at its own top, beside the runtime.
  const inSite = (name: string) => (choice && !name.startsWith("runtime/") ? folder + name : name);
  const files = await Promise.all(
    ready.names.map(async (name) => [name, ready.texts[name] ?? (await take(inSite(name)))]),
  );
  const zip = zipSync(Object.fromEntries(files), { os: 3, attrs: 0o100644 << 16, ...dated(listing.date) });
  return new Blob([zip as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}
