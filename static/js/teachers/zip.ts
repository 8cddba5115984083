// Makes the teachers' downloads from the site's own files. It is loaded when one is asked for.

import { strToU8, type ZipOptions, zipSync } from "fflate";
import { LoadError } from "../start/errors.ts";
import { tr } from "../tr.ts";
import { type Fetcher, fetcherFor } from "./fetcher.ts";
import { assemble, type Kit } from "./kit.ts";

const UNIX_TIME = 0x5455; // the field of a zip that gives a date with no doubt about its time zone

/** A login page or half a file must not end up in a course. Pages may differ in size, as some hosts add to them. */
function isWhole(name: string, bytes: Uint8Array, kit: Kit): boolean {
  if (!name.endsWith(".html") || bytes.length === kit.site[name])
    return bytes.length === (kit.site[name] ?? bytes.length);
  const text = new TextDecoder().decode(bytes);
  return text.includes("data-runtime=") && text.includes("</html>");
}

async function take(fetcher: Fetcher, name: string, kit: Kit): Promise<Uint8Array> {
  if (kit.site[name] === 0) return new Uint8Array(); // many servers hide .nojekyll
  return fetcher(name, async (response) => {
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (!isWhole(name, bytes, kit)) throw new Error(`${name} is not whole`);
    return bytes;
  });
}

/** The build's date, as its own zips give it. With today's, a server that goes by dates would ignore a later release. */
function dated({ date }: Kit): ZipOptions {
  const unixTime = new Uint8Array([1, 0, 0, 0, 0]);
  new DataView(unixTime.buffer).setUint32(1, date, true);
  // fflate writes the clock's local reading, and ours is in UTC.
  const moment = new Date(Math.max(date * 1000, Date.UTC(1980, 0, 2)));
  return { mtime: moment.getTime() + moment.getTimezoneOffset() * 60_000, extra: { [UNIX_TIME]: unixTime } };
}

/** A package of these parts, or of all, or else the whole site. */
export async function makeZip(root: string, wanted: string[] | "scorm" | "site", count = "code"): Promise<Blob> {
  const kit: Kit = await fetcherFor(root)("kit.json", (response) => response.json());
  const fetcher = fetcherFor(new URL(kit.folder ? "../" : "./", root).href);
  const inSite = (name: string) => (wanted === "site" || name.startsWith("runtime/") ? name : kit.folder + name);
  const all = kit.parts.map(([id]) => id);
  if (Array.isArray(wanted) && !wanted.every((id) => all.includes(id))) {
    throw new LoadError(tr("The lesson has changed since this page was opened. Reload the page."));
  }
  const { texts, files } =
    wanted === "site"
      ? { texts: [], files: [...Object.keys(kit.site), ...kit.others] }
      : assemble(kit, wanted === "scorm" ? all : wanted, count);
  const taken = await Promise.all(files.map(async (name) => [name, await take(fetcher, inSite(name), kit)]));
  const written = texts.map(([name, text]) => [name, strToU8(text)]);
  const zip = zipSync(Object.fromEntries([...written, ...taken]), { os: 3, attrs: 0o100644 << 16, ...dated(kit) });
  return new Blob([zip as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}
