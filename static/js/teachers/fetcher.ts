// Fetches the site's files for a zip, and gives up when nothing of any of them has come for a while.

import { get, LoadError } from "../start/download.ts";
import { StallWatch } from "../start/stall.ts";
import { tr } from "../tr.ts";

export class Fetcher {
  readonly #root: string;
  readonly #downloads = new AbortController();
  readonly #pending = new Set<string>();
  /** One for all files, since on a slow line most of them wait their turn. */
  readonly #stall = new StallWatch(() => this.#giveUp());

  constructor(root: string) {
    this.#root = root;
  }

  /** Nothing, if the file breaks off. */
  async read(name: string, cache: RequestCache): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const { signal } = this.#downloads;
    const address = this.#root + name.split("/").map(encodeURIComponent).join("/");
    const counter = new TransformStream({
      transform: (chunk, stream) => {
        this.#heard();
        stream.enqueue(chunk);
      },
    });
    this.#pending.add(name);
    this.#heard();
    try {
      const { body } = await get(address, { cache, signal });
      return new Uint8Array(await new Response(body?.pipeThrough(counter)).arrayBuffer());
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof LoadError) throw error;
      return undefined;
    } finally {
      this.#pending.delete(name);
      this.#heard();
    }
  }

  #heard(): void {
    if (this.#pending.size) this.#stall.restart();
    else this.#stall.stop();
  }

  #giveUp(): void {
    const [name] = this.#pending;
    this.#downloads.abort(
      new LoadError(tr("The download of {file} has stalled. Check your connection, and try again.", { file: name })),
    );
  }
}
