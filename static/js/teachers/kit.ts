// A SCORM package of chosen parts, from the site's kit.json. py/hypot/build/kit.py makes that, and explains it.

type Piece = [needs: string[], text: string];

export interface Kit {
  /** For a package of no parts, of one, and so on up to all. */
  titles: string[];
  parts: [id: string, title: string][];
  texts: Record<string, Piece[]>;
  files: Piece[];
  /** Of its language: empty, or such as "es/". A package has that folder's files at its own top, with the runtime. */
  folder: string;
  /** The size of each of the whole site's files, but for the `others`, which are made after it. */
  site: Record<string, number>;
  others: string[];
  /** Of the newest source, in seconds since 1970. */
  date: number;
}

const [TITLE, COUNT] = ["\x04", "\x05"];
const [MOST_NAMED, LONGEST_TITLE] = [3, 100];

function title(kit: Kit, chosen: string[]): string {
  const named = kit.parts.filter(([id]) => chosen.includes(id)).map(([, words]) => words);
  const some = named.length < kit.parts.length;
  const words = some && named.length <= MOST_NAMED ? named.join(" · ") : kit.titles[named.length];
  return [...words].slice(0, LONGEST_TITLE).join("");
}

export function assemble(kit: Kit, chosen: string[], count = "code"): { texts: [string, string][]; files: string[] } {
  const holds = (id: string) => (id[0] === "!" ? !chosen.includes(id.slice(1)) : chosen.includes(id));
  const kept = (all: Piece[]) => all.filter(([needs]) => needs.every(holds)).map(([, text]) => text);
  const words = title(kit, chosen).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const joined = (text: Piece[]) => kept(text).join("").split(TITLE).join(words).replaceAll(COUNT, count);
  const texts = Object.entries(kit.texts).map(([name, text]): [string, string] => [name, joined(text)]);
  return { texts: texts.filter(([, text]) => text), files: kept(kit.files) };
}
