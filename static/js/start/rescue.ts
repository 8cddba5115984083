// Runs only if head.js or site.css failed. It is loaded from a data: address, since the site's paths may be the fault.
import { renewAll } from "./renew.ts";
import { isStyled } from "./styled.ts";

const { origin, pathname, search, hash } = location;

/** Some hosts serve /unit/ at /unit, where every relative address is one folder out. */
async function addSlash(): Promise<void> {
  const folder = `${origin}${pathname}/`;
  const { ok, redirected } = await fetch(folder);
  if (ok && !redirected) location.replace(folder + search + hash);
}

if (!isStyled() || !document.documentElement.classList.contains("scripted")) {
  if (!/(\/|\.html?)$/.test(pathname)) addSlash().catch(() => {});
  renewAll().catch(() => {});
}
