// Makes the teachers' downloads from the site's own files. It is loaded when one is asked for.
import { strToU8, zipSync } from "fflate";
import { get, LoadError } from "../start/download.ts";
import { assemble, type Kit } from "./kit.ts";

/** A login page or half a file must not end up in a course. Pages may differ in size, as some hosts add to them. */
function isWhole(name: string, bytes: Uint8Array, kit: Kit): boolean {
  if (!name.endsWith(".html") || bytes.length === kit.site[name])
    return bytes.length === (kit.site[name] ?? bytes.length);
  const text = new TextDecoder().decode(bytes);
  return text.includes("data-runtime=") && text.includes("</html>");
}

async function take(root: string, name: string, kit: Kit): Promise<Uint8Array> {
  if (kit.site[name] === 0) return new Uint8Array(); // many servers hide .nojekyll
  const address = root + name.split("/").map(encodeURIComponent).join("/");
  for (const cache of [/^(app|runtime)\//.test(name) ? "default" : "reload", "reload"] as const) {
    const body = await (await get(address, { cache })).arrayBuffer().catch(() => undefined);
    if (body && isWhole(name, new Uint8Array(body), kit)) return new Uint8Array(body);
  }
  throw new LoadError(`${name} arrived damaged. If that happens again, the site's owner should upload it anew.`);
}

/** A package of these parts, or of all, or else the whole site. */
export async function makeZip(root: string, wanted: string[] | "scorm" | "site", count = "code"): Promise<Blob> {
  const kit: Kit = await (await get(`${root}kit.json`, { cache: "reload" })).json().catch(() => {
    throw new LoadError("kit.json arrived damaged. If that happens again, the site's owner should upload it anew.");
  });
  const all = kit.parts.map(([id]) => id);
  if (Array.isArray(wanted) && !wanted.every((id) => all.includes(id))) {
    throw new LoadError("The lesson has changed since this page was opened. Reload the page.");
  }
  const { texts, files } =
    wanted === "site"
      ? { texts: [], files: [...Object.keys(kit.site), ...kit.others] }
      : assemble(kit, wanted === "scorm" ? all : wanted, count);
  const taken = await Promise.all(files.map(async (name) => [name, await take(root, name, kit)]));
  const written = texts.map(([name, text]) => [name, strToU8(text)]);
  const zip = zipSync(Object.fromEntries([...written, ...taken]), { os: 3, attrs: 0o100644 << 16 });
  return new Blob([zip as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}
