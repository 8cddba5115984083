/** Gives undefined where storage is blocked or full. */
export function withStorage<Result>(
  use: (storage: Storage) => Result,
  storage = () => localStorage,
): Result | undefined {
  try {
    return use(storage());
  } catch {
    return undefined;
  }
}
