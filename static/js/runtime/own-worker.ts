// PyScript makes its worker from a blob: URL, which the documented Content-Security-Policy forbids. The bundler gives
// it these two instead, so that the same source runs in a worker that starts from a file: pythons/pyscript-worker.ts.

/** The page listens for this on `document`, takes the source, and fills in the address. */
export interface WorkerWanted {
  source: string;
  address: string;
}

class SourceBlob {
  readonly text: string;

  constructor(parts: string[]) {
    this.text = parts.join("");
  }
}

function addressFor({ text }: SourceBlob): string {
  const detail: WorkerWanted = { source: text, address: "" };
  document.dispatchEvent(new CustomEvent("hypot:worker", { detail }));
  return detail.address;
}

export { addressFor as "URL.createObjectURL", SourceBlob as Blob };
