// From the files that a teacher gives, zips included, to hand-ins and a cause for each file that is none.

import { type UnzipFileInfo, unzipSync } from "fflate";
import { LARGEST_FILE, readWork, type WorkFile } from "../record/file.ts";
import { tr } from "../tr.ts";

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

export class Batch {
  readonly handIns: HandIn[] = [];
  readonly leftOut: LeftOut[] = [];
  readonly #lesson: string;
  #files = 0;
  #unpacked = 0;

  constructor(lesson: string) {
    this.#lesson = lesson;
  }

  async read(files: File[]): Promise<void> {
    const wanted = files.filter(({ name, size }) => this.#admit(name, size));
    if (wanted.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES) throw new TooLargeError(WORDS.tooBig);
    for (const file of wanted) {
      const bytes = await file.arrayBuffer().catch(() => undefined);
      if (bytes) this.#take(file.name, new Uint8Array(bytes), 0);
      else this.leftOut.push({ path: file.name, cause: WORDS.unreadable });
    }
  }

  #admit(path: string, size: number): boolean {
    if (++this.#files > MOST_FILES) throw new TooLargeError(WORDS.tooMany);
    const cause = causeByLabel(path, size);
    if (cause) this.leftOut.push({ path, cause });
    return !cause;
  }

  #take(path: string, bytes: Uint8Array, depth: number): void {
    try {
      if (isZip(path)) this.#unzip(path, bytes, depth + 1);
      else this.handIns.push({ ...readWork(bytes, this.#lesson), path });
    } catch (error) {
      if (error instanceof TooLargeError) throw error;
      const { message, cause } = error as Error;
      this.leftOut.push({ path, cause: isZip(path) ? WORDS.zip : (REWORDED[String(cause)] ?? message) });
    }
  }

  /** The list of entries is read first, so that a limit is met before anything is unpacked. */
  #unzip(path: string, bytes: Uint8Array, depth: number): void {
    if (depth > DEEPEST_ZIP) {
      this.leftOut.push({ path, cause: WORDS.deep });
      return;
    }
    const inside = (name: string) => `${path}/${name.replaceAll("\\", "/")}`;
    const wanted = new Set<string>();
    const list = ({ name, originalSize }: UnzipFileInfo) => {
      if (/[/\\]$/.test(name) || !this.#admit(inside(name), originalSize)) return false;
      this.#unpacked += originalSize;
      if (this.#unpacked > MOST_BYTES) throw new TooLargeError(WORDS.tooBig);
      wanted.add(name);
      return false;
    };
    unzipSync(bytes, { filter: list });
    for (const name of wanted) {
      try {
        this.#take(inside(name), unzipSync(bytes, { filter: (entry) => entry.name === name })[name], depth);
      } catch (error) {
        if (error instanceof TooLargeError) throw error;
        this.leftOut.push({ path: inside(name), cause: WORDS.zip }); // one bad entry leaves the others
      }
    }
  }
}
