import { BugbotError, oneLine } from '@bugbot/core';
import type { CodeHost } from '@bugbot/git-publisher';

/** From `12`, `#12`, `!12` or the URL of a pull request of this repository. */
export function pullNumberOf(host: CodeHost, given: number | string): number {
  const text = String(given).trim();
  const digits = /^[#!]?(\d{1,9})(?:[/?#]\S*)?$/.exec(text)?.[1];
  const number = digits ? Number(digits) : host.pullNumberIn(text);
  if (number !== null) return number;
  throw new BugbotError(
    'setup',
    `"${oneLine(String(given), 100)}" is no pull request of ${host.path}. Give its number or its URL.`,
  );
}
