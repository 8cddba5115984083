// Giving the user a file.

import { element } from "../dom.ts";
import { plain } from "../tr.ts";

const LONGEST_NAME = 200; // bytes: file systems allow 255, and a course adds to it

/** With nothing in it that a file system would refuse. */
export function fileName(name: string, ending: string): string {
  const safe = plain(name)
    .replace(/[\\/:*?"<>|\p{C}\s]+/gu, " ")
    .replace(/^[. ]+|[. ]+$/g, "");
  const { read } = new TextEncoder().encodeInto(safe, new Uint8Array(LONGEST_NAME));
  return `${safe.slice(0, read)}.${ending}`;
}

/** Returns the file's name. */
export function save(content: BlobPart, type: string, name: string, ending: string): string {
  const [href, download] = [URL.createObjectURL(new Blob([content], { type })), fileName(name, ending)];
  element("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return download;
}
