/** The result of the call, or undefined if it throws. For what a browser or a host may forbid, such as storage. */
export function attempt<Result>(call: () => Result): Result | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}
