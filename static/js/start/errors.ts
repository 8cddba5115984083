// Why something could not be loaded, in a form that can also travel out of a worker.

export type FailureKind =
  | "unreachable" // there is no network, or the browser would not let the page read the answer
  | "cut off" // the download broke off halfway
  | "refused" // a worker's script did not run, perhaps because a cache holds a bad copy
  | "lasting" // trying again cannot help
  | "other";

/** Its message is written for the learner. */
export class LoadError extends Error {
  readonly kind: FailureKind;

  constructor(message: string, kind: FailureKind = "other", cause?: unknown) {
    super(message, { cause });
    this.kind = kind;
  }
}

/** An error as plain data. Only a `LoadError` has a `kind`. */
export interface Failure {
  message: string;
  kind?: FailureKind;
}

export const asFailure = (error: unknown): Failure => ({
  message: error instanceof Error ? error.message : String(error),
  kind: error instanceof LoadError ? error.kind : undefined,
});

export const asError = ({ message, kind }: Failure): Error =>
  kind ? new LoadError(message, kind) : new Error(message);

export const breaksPolicy = (error: unknown): boolean => /Content.Security.Policy|CSP/i.test(asFailure(error).message);
