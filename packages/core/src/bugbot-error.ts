export const ERROR_KINDS = ['setup', 'access', 'provider', 'interrupted', 'bug'] as const;

/**
 * Who must act:
 * - `setup`: the user, on options, input or the machine.
 * - `access`: the user, on a credential or permission that a provider refused.
 * - `provider`: Sentry, GitHub or the model, which failed or gave no usable answer.
 * - `interrupted`: nobody; the caller stopped the run.
 * - `bug`: bugbot's maintainers.
 */
export type ErrorKind = (typeof ERROR_KINDS)[number];

/** An error whose message says what failed, why, and what to do. */
export class BugbotError extends Error {
  override readonly name = 'BugbotError';
  readonly kind: ErrorKind;
  /** The code host was down, out of reach or over its rate limit. Default: as for `cause`. */
  readonly isOutage: boolean;

  constructor(kind: ErrorKind, message: string, options?: ErrorOptions & { isOutage?: boolean }) {
    super(message, options);
    this.kind = kind;
    this.isOutage = options?.isOutage ?? isHostOutage(options?.cause);
  }
}

export function isHostOutage(error: unknown): boolean {
  return error instanceof BugbotError && error.isOutage;
}

/** An issue's tracker has no event for it. Unlike an outage, this does not pass by waiting. */
export class NoEventLeft extends BugbotError {
  constructor(message: string) {
    super('provider', message);
  }
}

/** The message of anything thrown. Errors from another realm fail `instanceof Error`. */
export function messageOf(error: unknown): string {
  const hasMessage = typeof error === 'object' && error !== null && 'message' in error;
  return String(hasMessage ? error.message : error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): unknown {
  return typeof error === 'object' && error !== null && 'code' in error ? error.code : undefined;
}
