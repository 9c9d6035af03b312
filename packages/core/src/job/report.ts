import { BugbotError, messageOf, type ErrorKind } from '../bugbot-error.js';
import { hideSecrets } from '../redaction/hide-secrets.js';
import { plainText } from '../text/plain-text.js';
import { sumUsage, type Usage } from '../model/usage.js';
import { Interruption } from './interruption.js';

/** What every job's report has. */
export interface Report<Job extends string = string> {
  version: 1;
  job: Job;
  usage: Usage;
  /** With `isOutage` the code host was down or over its rate limit, which passes by waiting. */
  error: { kind: ErrorKind; message: string; isOutage?: true } | null;
}

const EXIT_CODES = { setup: 2, access: 1, provider: 1, bug: 1, interrupted: 130 };

/** `blocked` is a finding that reached `fail-on`. */
export function exitCode({ error, blocked }: Report & { blocked?: boolean }): number {
  return error ? EXIT_CODES[error.kind] : Number(blocked ?? false);
}

/** Anything thrown, as a report shows it. Once `signal` is aborted, that is the cause. */
export function reportedError(
  error: unknown,
  { signal, secrets = [] }: { signal?: AbortSignal; secrets?: readonly string[] } = {},
): NonNullable<Report['error']> {
  if (signal?.aborted) {
    const reason: unknown = signal.reason;
    const message = reason instanceof Interruption ? reason.message : 'The run was interrupted.';
    return { kind: 'interrupted', message };
  }
  const safe = (text: string) => hideSecrets(plainText(text), secrets);
  if (error instanceof BugbotError) {
    const { kind, message, isOutage } = error;
    return { kind, message: safe(message), ...(isOutage && { isOutage }) };
  }
  const detail = (error instanceof Error ? error.stack : null) ?? messageOf(error);
  return { kind: 'bug', message: safe(`This is a fault in bugbot. Please report it: ${detail}`) };
}

/** The report of a job that ended before it spent anything. */
export function bareReport<Job extends string>(job: Job, error: Report['error']): Report<Job> {
  return { version: 1, job, error, usage: sumUsage([]) };
}
