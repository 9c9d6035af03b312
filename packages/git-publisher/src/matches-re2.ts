import { runInNewContext } from 'node:vm';

const TIMEOUT_MS = 250;

/** Null where it cannot be told: a host's regular expressions are RE2's, and take linear time there. */
export function matchesRe2(pattern: string, text: string): boolean | null {
  try {
    // With `u`, syntax that only RE2 has is an error, and is not read as plain letters.
    const regex = new RegExp(pattern, 'u');
    return runInNewContext('regex.test(text)', { regex, text }, { timeout: TIMEOUT_MS }) === true;
  } catch {
    return null;
  }
}
