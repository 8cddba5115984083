// A deploy takes away the hashed folders that an open or cached page names. The page then uses the new ones.
import { site } from "../site.js";
import { asFailure } from "./errors.ts";

const PATIENCE = 10_000; // milliseconds
const RUNTIME = /runtime\/\w+\//;

/** Says whether the site's folders are now other than those that were `tried`. */
async function followDeploy(tried: string): Promise<boolean> {
  try {
    const response = await fetch(`${site.root}index.html`, { cache: "reload", signal: AbortSignal.timeout(PATIENCE) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const { app, runtime } = page.querySelector<HTMLElement>("script[data-app]")?.dataset ?? {};
    if (!app || !runtime) return false;
    Object.assign(site, { app: new URL(app, site.root).href, runtime: new URL(runtime, site.root).href });
    const config = document.querySelector("py-config");
    const [folder] = runtime.match(RUNTIME) ?? [""];
    if (config) config.textContent = config.textContent.replace(RUNTIME, folder);
  } catch {
    // The first failure is the one to report.
  }
  return site.app !== tried;
}

/**
 * `start` must read the folders from `site` each time. It also gets a second go if it fails for no known cause: a
 * script that fails is fetched anew, so a bad copy that a cache had kept is gone by then.
 */
export async function acrossDeploys<Started>(start: () => Promise<Started>): Promise<Started> {
  const tried = site.app;
  try {
    return await start();
  } catch (error) {
    const { kind } = asFailure(error);
    if ((await followDeploy(tried)) || !kind || kind === "refused") return start();
    throw error;
  }
}
