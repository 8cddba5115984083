// The messages between an embed and its host page. docs/embedding.md lists them.

import type { Figure } from "../figure/figure.ts";
import { type Query, readQuery } from "../figure/parameters.ts";
import { parseObject } from "../record/shapes.ts";
import { plain } from "../tr.ts";

export function tellHost(message: { subject: string; [field: string]: unknown }): void {
  if (window.parent !== window) window.parent.postMessage(JSON.stringify(message), "*");
}

/** Undefined for a message that is not meant for us. */
function queryOf(data: unknown): Query | undefined {
  const { subject, query } = Object(typeof data === "string" ? parseObject(data) : data);
  return subject === "hypot.set" && typeof query === "string" ? readQuery(query) : undefined;
}

export function serveHost(figure: Figure | undefined, configure: (query: Query) => void): void {
  let last = "";
  function report(): void {
    if (!figure?.readouts) return;
    const readouts = Object.fromEntries(Object.entries(figure.readouts).map(([name, [text]]) => [name, plain(text)]));
    const message = { subject: "hypot.change", figure: figure.name, parameters: figure.controls.values, readouts };
    const text = JSON.stringify(message);
    if (text !== last) tellHost(message);
    last = text;
  }

  addEventListener("message", ({ source, data }) => {
    const query = source === window.parent && queryOf(data);
    if (!query) return;
    configure(query);
    if (query.size) figure?.wake(); // the host expects an answer, even if the frame is off screen
    if (!figure || figure.onShow) return;
    figure.onShow = report;
    report();
  });
  tellHost({ subject: "hypot.ready" });
}
