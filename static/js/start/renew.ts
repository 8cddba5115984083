// Mends a page whose script or style sheet once came damaged.

/** A browser that has kept a bad copy does not ask again on a reload. Says whether it now has a better one. */
async function renew({ src, href }: HTMLScriptElement & HTMLLinkElement): Promise<boolean> {
  const kept = await (await fetch(src || href, { cache: "force-cache" })).text();
  const fresh = await fetch(src || href, { cache: "reload" });
  return fresh.ok && !fresh.headers.get("content-type")?.includes("html") && (await fresh.text()) !== kept;
}

export async function renewAll(): Promise<void> {
  const files = document.querySelectorAll<HTMLScriptElement & HTMLLinkElement>("[data-app], [rel=stylesheet]");
  if ((await Promise.all([...files].map(renew))).includes(true)) location.reload();
}
