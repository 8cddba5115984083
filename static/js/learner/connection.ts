// Starting the learner's worker, and talking to it.

import { keepOnDemand } from "../offline/keep.ts";
import { site } from "../site.js";
import { acrossDeploys } from "../start/deploys.ts";
import { asError, checkScript, type Failure, RefusedError } from "../start/download.ts";
import { checkPlatform } from "../start/explain.ts";
import { workerAddress } from "../start/workers.ts";
import { tr } from "../tr.ts";
import type { Connection, Library, OnDownload, Said } from "./runner.ts";

const REFUSED = tr(
  "The browser would not start a worker. Press Run again. If that does not help, the site's Content-Security-Policy needs worker-src 'self'.",
);

function openWorker(onDownload: OnDownload, library: Library): Connection {
  const address = `${site.app}worker.js`;
  const worker = new Worker(workerAddress(address, window.origin), { type: "module" });
  const send = (message: unknown) =>
    new Promise<Said>((resolve) => {
      worker.onmessage = ({ data }) => {
        if (data?.download) onDownload(data.download);
        else if (data?.ready || data?.reply || data?.failure) resolve(data);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        resolve({ failure: {} });
      };
      worker.postMessage(message);
    });
  const ready = send({ runtime: site.runtime, app: site.app, library }).then(async ({ failure }) => {
    if (!failure) return;
    if (failure.message) throw asError(failure as Failure);
    await checkScript(address); // which also replaces a bad copy that the browser kept
    throw new RefusedError(REFUSED);
  });
  return { ready, send, end: () => worker.terminate() };
}

export function connect(onDownload: OnDownload, library: Library): Connection {
  checkPlatform();
  let connection: Connection;
  let ended = false;
  const ready = acrossDeploys(async () => {
    connection?.end();
    if (ended) return;
    connection = openWorker(onDownload, library);
    await connection.ready;
  });
  const end = () => {
    ended = true;
    connection.end();
  };
  let asked = false;
  function send(question: string): Promise<Said> {
    const said = connection.send(question);
    if (!asked) void said.then(keepOnDemand);
    asked = true;
    return said;
  }
  return { ready, send, end };
}
