// The versions of an item's code.
import { randomId } from "./hash.ts";
import { byTime, type Item, type Stamped, stamp } from "./item.ts";

const newestFirst = (item: Item) => Object.entries(item.versions ?? {}).sort(([, a], [, b]) => byTime(b, a));

export const latestVersionId = (item: Item): string | undefined => newestFirst(item)[0]?.[0];

/** The code that belongs in the editor. Undefined means the starter code. */
export const codeOf = (item: Item): string | undefined => newestFirst(item)[0]?.[1].value ?? undefined;

/** What to merge into the item to put `code` in its editor. A new id keeps the code that is there now. */
export function version(item: Item, code: string | undefined, id = randomId()): Item {
  return { versions: { [id]: stamp(code ?? null, ...Object.values(item.versions ?? {})) } };
}

/** Code that can be brought back, the newest first, with no text twice. */
export function earlierCode(item: Item, starter: string): Stamped<string>[] {
  const kept = [...Object.values(item.versions ?? {}), ...(item.passing ? [item.passing] : [])];
  const listed = new Set([codeOf(item), starter]);
  const earlier: Stamped<string>[] = [];
  for (const { at, value } of kept.sort((a, b) => byTime(b, a))) {
    if (!value?.trim() || listed.has(value)) continue;
    listed.add(value);
    earlier.push({ at, value });
  }
  return earlier;
}
