// A SCORM package of chosen parts, from the site's kit.json. py/hypot/site/packaging/kit.py makes that, and explains it.
import { plain, trN } from "../tr.ts";

type Piece = [needs: string[], text: string];

export interface Kit {
  title: string;
  parts: [id: string, title: string][];
  texts: Record<string, Piece[]>;
  files: Piece[];
  /** The size of each of the site's files, but for the `others`, which are made after it. */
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
  const counted = trN(["{title} ({count} part)", "{title} ({count} parts)"], named.length, { title: kit.title });
  const whole = some ? counted : kit.title;
  return [...plain(some && named.length <= MOST_NAMED ? named.join(" · ") : whole)].slice(0, LONGEST_TITLE).join("");
}

export function assemble(kit: Kit, chosen: string[], count = "code"): { texts: [string, string][]; files: string[] } {
  const holds = (id: string) => (id[0] === "!" ? !chosen.includes(id.slice(1)) : chosen.includes(id));
  const kept = (all: Piece[]) => all.filter(([needs]) => needs.every(holds)).map(([, text]) => text);
  const words = title(kit, chosen).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const joined = (text: Piece[]) => kept(text).join("").split(TITLE).join(words).replaceAll(COUNT, count);
  return { texts: Object.entries(kit.texts).map(([name, text]) => [name, joined(text)]), files: kept(kit.files) };
}
