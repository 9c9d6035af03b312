import { BugbotError, type ErrorKind } from '@bugbot/core/internal';

/** An error that the host answered with, for the caller to whom a certain status is an answer. */
export class HostRefusal extends BugbotError {
  readonly status: number;
  /** The host's own words. */
  readonly said: string;

  constructor(kind: ErrorKind, message: string, answer: { status: number; said: string }) {
    super(kind, message, { isOutage: answer.status >= 500 });
    this.status = answer.status;
    this.said = answer.said;
  }
}

/** No answer came, or none that could be read. The request may have been carried out. */
export class LostAnswer extends BugbotError {
  override readonly isOutage = true;
}

/** A used-up rate limit never counts, though it may come as a 403. */
export function isRefusal(error: unknown, ...statuses: number[]): error is HostRefusal {
  return error instanceof HostRefusal && statuses.includes(error.status);
}

/** For a request's `catch`: gives null where the host answered with one of these statuses. */
export function nullOn(...statuses: number[]): (error: unknown) => null {
  return (error) => {
    if (isRefusal(error, ...statuses)) return null;
    throw error;
  };
}
