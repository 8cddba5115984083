// Checks on JSON that comes from storage, a file or a course.
import { attempt } from "../attempt.ts";
import type { Item, Stamped } from "./item.ts";

type Check = (value: unknown) => boolean;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isText: Check = (value) => typeof value === "string";
const isBoolean: Check = (value) => typeof value === "boolean";
const isTrue: Check = (value) => value === true;
const isCount: Check = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
const listOf = (fits: Check) => (value: unknown) => Array.isArray(value) && value.every(fits);
const tableOf = (fits: Check) => (value: unknown) => isObject(value) && Object.values(value).every(fits);
const stamped = (fits: Check) => (value: unknown) => isObject(value) && isCount(value.at) && fits(value.value);

/** An item as format 1 stored it. */
export interface Format1Item {
  code?: string;
  passed?: boolean;
  hints?: number;
  hidden?: boolean;
}

/** An item in an exported file: that of format 1, with more fields. */
export type FileItem = Format1Item &
  Pick<Item, "tries" | "hintsAtPass" | "shown" | "mistake" | "answers" | "counts" | "seen" | "passing"> & {
    earlier?: Stamped<string>[];
  };

const FORMAT_1 = { code: isText, passed: isBoolean, hints: isCount, hidden: isBoolean };
const SHARED = {
  tries: isCount,
  hintsAtPass: isCount,
  shown: isTrue,
  mistake: stamped(isText),
  answers: listOf((answer) => isObject(answer) && isCount(answer.at)),
  counts: tableOf(isCount),
  seen: listOf(isCount),
  passing: stamped(isText),
};
const FORMAT_2 = {
  ...SHARED,
  round: isCount,
  passed: isTrue,
  claimed: isTrue,
  hints: isCount,
  hidden: stamped(isBoolean),
  submitted: stamped(isText),
  versions: tableOf(stamped((code) => code === null || isText(code))),
  ids: listOf(stamped(isText)),
};

/** Makes a function that returns an object's known fields, or undefined if any of them has the wrong type. */
function reader<Shape>(checks: Record<keyof Shape, Check>): (value: unknown) => Shape | undefined {
  return (value) => {
    if (!isObject(value)) return undefined;
    const given = Object.entries<Check>(checks).filter(([field]) => field in value);
    if (!given.every(([field, fits]) => fits(value[field]))) return undefined;
    return Object.fromEntries(given.map(([field]) => [field, value[field]])) as Shape;
  };
}

export const asFormat1Item = reader<Format1Item>(FORMAT_1);
export const asFileItem = reader<FileItem>({ ...FORMAT_1, ...SHARED, earlier: listOf(stamped(isText)) });
export const asItem = reader<Item>(FORMAT_2);

export const textsIn = (list: unknown): string[] => (Array.isArray(list) ? list.filter(isText) : []);

export function parseObject(text: string | null | undefined): Record<string, unknown> | undefined {
  const value: unknown = attempt(() => JSON.parse(text ?? ""));
  return isObject(value) ? value : undefined;
}
