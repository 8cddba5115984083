// From the files that a teacher gives, zips included, to hand-ins, a gradebook, and a cause for each other file.

import { Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { decode, LARGEST_FILE, readWork, type WorkFile } from "../record/file.ts";
import { tr } from "../tr.ts";
import { Gradebook } from "./gradebook.ts";

export const MOST_FILES = 2000;
export const MOST_BYTES = 300_000_000; // read in one go, and again as unpacked
const DEEPEST_ZIP = 2; // a student's zip, inside the course's

export interface HandIn extends WorkFile {
  path: string;
}

export interface LeftOut {
  path: string;
  cause: string;
}

/** Past a limit. Nothing of that batch is taken. */
export class TooLargeError extends Error {}

const WORDS = {
  tooMany: tr("That is more than 2,000 files, so none was read. Give one class at a time."),
  tooBig: tr("That is more than 300 MB, so nothing was read. Unzip it, and give just the .json files."),
  system: tr("The computer that made the zip added this. It holds no work."),
  media: tr("This is a picture or a document. Ask for the file that Hand in gives."),
  large: tr("This is over 5 MB, which no hand-in is."),
  empty: tr("This file is empty."),
  unreadable: tr("This could not be opened. If it is a folder, give the files that are in it."),
  zip: tr("This zip is damaged or has a password, so it cannot be opened. Download it again."),
  emptyZip: tr("This zip has no files in it."),
  deep: tr("This zip is inside two others. Unzip it first."),
};
/** For the causes that `readWork` words for a learner. */
const REWORDED: Record<string, string> = {
  encoding: tr("This is not a hand-in, or an editor has saved it again in another encoding. Ask for the original."),
  cut: tr("This hand-in is cut off or damaged. Ask for it again."),
  lesson: tr("This holds work from another lesson. Give it to the class page of that one."),
};

const SYSTEM = /(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;
const MEDIA = /\.(jpe?g|png|gif|heic|webp|bmp|mov|mp4|pdf|docx?|odt|pages|pptx?|xlsx?)$/i;
const isZip = (path: string) => /\.zip$/i.test(path);

/** Why a file need not even be opened, or nothing. */
function causeByLabel(path: string, size: number): string {
  if (SYSTEM.test(path)) return WORDS.system;
  if (MEDIA.test(path)) return WORDS.media;
  if (!size) return WORDS.empty;
  return size > LARGEST_FILE && !isZip(path) ? WORDS.large : "";
}

/** Moodle gives a student's online text as a web page. */
function textOf(path: string, bytes: ArrayBuffer): string {
  if (!/\.html?$/i.test(path)) return decode(bytes);
  return new DOMParser().parseFromString(decode(bytes), "text/html").body.textContent.replaceAll("\u00a0", " ");
}

/** A file that has not been opened or unpacked yet. */
interface Listed {
  path: string;
  size: number;
  open(): Promise<ArrayBuffer>;
}

export async function readFiles(given: File[], lesson: string) {
  const handIns: HandIn[] = [];
  const leftOut: LeftOut[] = [];
  let gradebook: Gradebook | undefined;
  const sizes: number[] = []; // of all the files at each depth of zips
  let count = 0;
  const listed = given.map((file) => ({ path: file.name, size: file.size, open: () => file.arrayBuffer() }));
  await readAll(listed, 0);
  return { handIns, leftOut, gradebook };

  /** The limits are checked first, so that they are met before anything is unpacked. */
  async function readAll(files: Listed[], depth: number): Promise<void> {
    const wanted = files.filter(({ path, size }) => !causeByLabel(path, size));
    count += files.filter(({ path }) => !isZip(path)).length;
    sizes[depth] = wanted.reduce((sum, { size }) => sum + size, sizes[depth] ?? 0);
    if (Math.max(count, files.length) > MOST_FILES) throw new TooLargeError(WORDS.tooMany);
    if (sizes[depth] > MOST_BYTES) throw new TooLargeError(WORDS.tooBig);
    for (const file of files) {
      const cause = causeByLabel(file.path, file.size) || (await take(file, depth));
      if (cause) leftOut.push({ path: file.path, cause });
    }
  }

  /** Returns why it could not be read, if so. */
  async function take({ path, open }: Listed, depth: number): Promise<string> {
    try {
      const bytes = await open().catch(() => undefined);
      if (!bytes) return depth ? WORDS.zip : WORDS.unreadable;
      if (isZip(path)) return await unzip(path, bytes, depth + 1);
      if (!depth && /\.csv$/i.test(path)) gradebook = new Gradebook(path, bytes);
      else handIns.push({ ...readWork(textOf(path, bytes), lesson), path });
      return "";
    } catch (error) {
      if (error instanceof TooLargeError) throw error;
      const { message, cause } = error as Error;
      return isZip(path) ? WORDS.zip : (REWORDED[String(cause)] ?? message);
    }
  }

  async function unzip(path: string, zip: ArrayBuffer, depth: number): Promise<string> {
    if (depth > DEEPEST_ZIP) return WORDS.deep;
    const options = { useWebWorkers: false, strictness: "tolerant" } as const;
    const files: Listed[] = [];
    for (const entry of await new ZipReader(new Uint8ArrayReader(new Uint8Array(zip)), options).getEntries()) {
      if (entry.directory) continue;
      const name = entry.filename.normalize().replaceAll("\\", "/");
      files.push({ path: `${path}/${name}`, size: entry.uncompressedSize, open: () => entry.arrayBuffer() });
    }
    await readAll(files, depth);
    return files.length ? "" : WORDS.emptyZip;
  }
}
