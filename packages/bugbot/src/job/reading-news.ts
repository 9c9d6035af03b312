import type { Report } from '@bugbot/core';
import type { News } from '../notify/news.js';

/** What a review or scan that `hasStarted` to read, or failed before, shows of its set-up. */
export function readingNews({ job, error, usage }: Report, hasStarted: boolean): News['setUp'] {
  if (!error && !hasStarted) return undefined;
  return { job, error, hadWork: error ? hasStarted : usage.outputTokens > 0 };
}
