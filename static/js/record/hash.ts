/** 32 bits of FNV-1a. It tells texts apart, and keeps no secret. Stored names depend on it, so it must not change. */
export function hash(text: string): number {
  let sum = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) sum = Math.imul(sum ^ byte, 0x01000193);
  return sum >>> 0;
}

/** Unlike `crypto.randomUUID`, this works on plain HTTP. */
export const randomId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
