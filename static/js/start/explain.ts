// Why Python did not start, in words for the learner.

import { type Content, element } from "../dom.ts";
import { tr, trNodes } from "../tr.ts";
import { asFailure, breaksPolicy, LoadError } from "./errors.ts";

const POLICY = tr("This site's Content-Security-Policy stops Python. Its script-src needs 'self' and 'unsafe-eval'.");
const FROM_A_FILE = tr(
  "Browsers do not run Python from a file:// page. Put this folder on a web server, or run “python3 -m http.server” in it and open the address that it prints.",
);
const NO_WASM = tr(
  "Python needs WebAssembly, which this browser lacks or has switched off. Turn it on, or try another browser.",
);
const SANDBOXED = tr(
  "This frame is sandboxed without allow-same-origin and the server sends no CORS headers, so Python cannot load.",
);

export const lastLine = (error: unknown): string => asFailure(error).message.trim().split("\n").at(-1) ?? "";

/** For Python's or the browser's own words, which no translation reaches. */
export const inEnglish = (text: string): HTMLElement => element("span", { lang: "en", dir: "ltr" }, text);

export function checkPlatform(): void {
  if (location.protocol === "file:") throw new LoadError(FROM_A_FILE, "lasting");
  if (typeof WebAssembly !== "object" || !WebAssembly?.compileStreaming) throw new LoadError(NO_WASM, "lasting");
}

export function explain(error: unknown): Content[] {
  const { message, kind } = asFailure(error);
  if (window.origin === "null" && location.protocol !== "file:" && kind === "unreachable") {
    const link = element(
      "a",
      { href: location.href, target: "_blank", rel: "noopener" },
      tr("Open it in its own tab."),
    );
    const address = location.href.slice(0, 300);
    return [SANDBOXED, " ", link, " ", tr("If that link is blocked too, copy this address: {address}", { address })];
  }
  if (kind) return [message];
  if (breaksPolicy(error)) return [POLICY];
  const cause = inEnglish(lastLine(error));
  return trNodes("Python could not start ({error}). Reload the page, or try another browser.", { error: cause });
}
