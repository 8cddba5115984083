// A deploy removes the hashed folders that an open or cached page refers to. The page then switches to the new ones.
import { site } from "../site.js";
import { asFailure } from "./errors.ts";

const TIMEOUT = 10_000; // milliseconds
const RUNTIME = /runtime\/\w+\//;

/** Reads the current folders from the server into `site`. Says whether they differ from the one that was `tried`. */
async function followDeploy(tried: string): Promise<boolean> {
  try {
    const response = await fetch(`${site.root}index.html`, { cache: "reload", signal: AbortSignal.timeout(TIMEOUT) });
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
 * Calls `start` again if there has been a deploy, so `start` must read the folders from `site` each time. It also does
 * so after a failure with no known cause: by then, a bad cached copy of a failed script has been replaced.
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
