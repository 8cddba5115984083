// Fetches the site's files for a zip, and gives up when nothing of any of them has come for a while.
import { STALLED_AFTER } from "../start/attempts.ts";
import { get, LoadError } from "../start/download.ts";

export class Fetcher {
  readonly #root: string;
  readonly #stall = new AbortController();
  readonly #pending = new Set<string>();
  /** One for all files, since on a slow line most of them wait their turn. */
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(root: string) {
    this.#root = root;
  }

  /** Nothing, if the file breaks off. */
  async read(name: string, cache: RequestCache): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const { signal } = this.#stall;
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
    clearTimeout(this.#watchdog);
    const [name] = this.#pending;
    if (name === undefined) return;
    const words = `The download of ${name} has stalled. Check your connection, and try again.`;
    this.#watchdog = setTimeout(() => this.#stall.abort(new LoadError(words)), STALLED_AFTER);
  }
}
