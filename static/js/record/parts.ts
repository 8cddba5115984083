// How much of a part has been read. A part is cut into tenths, so that a later sitting or another screen can go on.
import type { Item } from "./item.ts";

export const TENTHS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

export const isRead = ({ seen }: Item): boolean => TENTHS.every((tenth) => seen?.includes(tenth));

/** The tenths that show between `from` and `to`, which are shares of the part's height. */
export const tenthsBetween = (from: number, to: number): number[] =>
  from < to ? TENTHS.filter((tenth) => tenth < to * 10 && tenth + 1 > from * 10) : [];
