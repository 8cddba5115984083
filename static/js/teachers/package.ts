// Cuts a whole SCORM package to some parts. The result is what py/hypot/build/scorm.py makes of those parts.

import { strFromU8, strToU8 } from "fflate";
import { find, findAll } from "../dom.ts";
import { cut, idOf } from "../page/cutting.ts";
import { LoadError } from "../start/errors.ts";
import { plain, tr, trN } from "../tr.ts";

export type Files = Record<string, Uint8Array>;

const [MOST_NAMED, LONGEST_TITLE] = [3, 100];
const FOLDERS = { figure: "embed", exercise: "exercise", practice: "practice" };

const partsOf = (page: Document) => findAll(page, "main > section").map(idOf);

/** The pages of its parts, and of all that they hold. */
function pagesOf(page: Document): string[] {
  const embeds = Object.entries(FOLDERS).flatMap(([kind, folder]) =>
    findAll(page, `[data-${kind}]`).map((each) => `${folder}/${each.dataset[kind]}.html`),
  );
  return [...embeds, ...partsOf(page).map((id) => `part/${id}.html`)];
}

function titleOfSome(page: Document): string {
  const titles = findAll(page, ".contents li span:first-child").map((each) => each.textContent);
  const title = find<HTMLMetaElement>(page, "meta[name=application-name]").content;
  const counted = trN(["{title} ({count} part)", "{title} ({count} parts)"], titles.length, { title });
  return [...plain(titles.length > MOST_NAMED ? counted : titles.join(" · "))].slice(0, LONGEST_TITLE).join("");
}

/** `texts` are the whole package's pages and manifest. Returns the new ones, and the names of all its files. */
export function cutPackage(texts: Files, parts: string[], count: string): { texts: Files; names: string[] } {
  const page = new DOMParser().parseFromString(strFromU8(texts["index.html"]), "text/html");
  const manifest = new DOMParser().parseFromString(strFromU8(texts["imsmanifest.xml"]), "text/xml");
  if (!parts.every((id) => partsOf(page).includes(id))) {
    throw new LoadError(tr("The lesson has changed since this page was opened. Reload the page."));
  }
  const before = pagesOf(page);
  const dead = cut(page, parts);
  const after = pagesOf(page);
  const isGone = (address: string | null) => {
    const name = address?.replace(/^\.\/|[#?].*/g, "") ?? "";
    return before.includes(name) && !after.includes(name);
  };
  dead.push(...findAll<HTMLAnchorElement>(page, "a").filter((link) => isGone(link.getAttribute("href"))));
  for (const link of dead) link.replaceWith(...link.childNodes);
  find(page, "main").dataset.count = count;

  for (const file of findAll(manifest, "file")) if (isGone(file.getAttribute("href"))) file.remove();
  if (after.length < before.length)
    for (const title of findAll(manifest, "title")) title.textContent = titleOfSome(page);
  const names = findAll(manifest, "file").map((file) => decodeURIComponent(file.getAttribute("href") ?? ""));
  const changed = {
    "index.html": strToU8(`<!doctype html>\n${page.documentElement.outerHTML}\n`),
    "imsmanifest.xml": strToU8(new XMLSerializer().serializeToString(manifest)),
  };
  return { texts: { ...texts, ...changed }, names: [...names, "imsmanifest.xml"] };
}
