import {
  counted,
  isAtLeast,
  SEVERITIES,
  type Coverage,
  type Finding,
  type Severity,
} from '@bugbot/core/internal';
import { isUnread } from '../read/coverage.js';

/** Gravest first, then by place. */
export function sortFindings(findings: readonly Finding[]): Finding[] {
  const rank = ({ severity }: Finding) => SEVERITIES.indexOf(severity);
  return findings.toSorted(
    (a, b) => rank(a) - rank(b) || a.path.localeCompare(b.path, 'en') || a.line - b.line,
  );
}

/** Such as `1 blocker, 2 warnings`, with `prefix` before each noun. Empty for no findings. */
export function severityCounts(findings: readonly Finding[], prefix = ''): string {
  return SEVERITIES.flatMap((severity) => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return length > 0 ? counted(length, prefix + severity) : [];
  }).join(', ');
}

/** With `fail-on` set, an open finding that grave blocks, and so does any unread file. */
export function reachesFailOn(
  failOn: Severity | null,
  open: readonly Finding[],
  coverage: readonly Coverage[],
): boolean {
  if (failOn === null) return false;
  return (
    open.some(({ severity }) => isAtLeast(severity, failOn)) ||
    coverage.some(({ outcome }) => isUnread(outcome))
  );
}
