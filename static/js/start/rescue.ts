// Runs only if page.js or site.css failed. It is loaded from a data: address, since the site's paths may be the fault.
import { isStyled } from "./styled.ts";

const { origin, pathname, search, hash } = location;

/** Some hosts serve /unit/ at /unit, where every relative address is one folder out. */
async function addSlash(): Promise<void> {
  const folder = `${origin}${pathname}/`;
  const { ok, redirected } = await fetch(folder);
  if (ok && !redirected) location.replace(folder + search + hash);
}

/** A browser that has kept a bad copy does not ask again on a reload. Says whether it now has a better one. */
async function renew({ src, href }: HTMLScriptElement & HTMLLinkElement): Promise<boolean> {
  const kept = await (await fetch(src || href, { cache: "force-cache" })).text();
  const fresh = await fetch(src || href, { cache: "reload" });
  return fresh.ok && !fresh.headers.get("content-type")?.includes("html") && (await fresh.text()) !== kept;
}

async function renewAll(): Promise<void> {
  const files = document.querySelectorAll<HTMLScriptElement & HTMLLinkElement>("[data-app], [rel=stylesheet]");
  if ((await Promise.all([...files].map(renew))).includes(true)) location.reload();
}

if (!isStyled() || !document.documentElement.classList.contains("scripted")) {
  if (!/(\/|\.html?)$/.test(pathname)) addSlash().catch(() => {});
  renewAll().catch(() => {});
}
