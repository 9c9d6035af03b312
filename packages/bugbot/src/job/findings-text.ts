import {
  describeUsage,
  oneLine,
  type Coverage,
  type Finding,
  type Usage,
} from '@bugbot/core/internal';
import type { Terminal } from './job.js';

const COLOURS = { blocker: 'red', warning: 'yellow', nit: 'dim' } as const;
const UNREAD = ['failed', 'partial', 'deferred'];
const MAX_NAMED = 5;

export function isOpenFinding({ state }: Finding): boolean {
  return state === 'new' || state === 'known';
}

export function unreadOf(coverage: Coverage[]): Coverage[] {
  return coverage.filter(({ outcome }) => UNREAD.includes(outcome));
}

/** The findings that are to be acted on, then how many there are of each state, and the coverage. */
export function findingsText(
  report: { findings: Finding[]; coverage: Coverage[]; usage: Usage; blocked: boolean },
  isShown: (finding: Finding) => boolean,
  paint: Terminal['paint'],
): string[] {
  const { findings, coverage, usage, blocked } = report;
  const unread = unreadOf(coverage);
  return [
    ...findings.filter(isShown).map((finding) => findingText(finding, paint)),
    `Findings: ${tally(findings.map(({ state }) => state))}`,
    `Files: ${tally(coverage.map(({ outcome }) => outcome))}`,
    ...(unread.length > 0 ? [`${paint('yellow', 'Not read in full:')} ${named(unread)}`] : []),
    `Model usage: ${describeUsage(usage)}`,
    ...(blocked
      ? [`${paint('red', 'Blocked:')} a finding or an unread file reaches fail-on.`]
      : []),
  ];
}

function named(files: Coverage[]): string {
  const paths = files.slice(0, MAX_NAMED).map(({ path }) => oneLine(path));
  const more = files.length - paths.length;
  return paths.join(', ') + (more > 0 ? `, and ${more} more` : '');
}

function findingText(finding: Finding, paint: Terminal['paint']): string {
  const { id, path, line, severity, title, body, suggestion, checked } = finding;
  const indented = (text: string) => text.replace(/^(?=.)/gm, '    ');
  return [
    `${paint(COLOURS[severity], severity)} ${oneLine(path)}:${line} ${paint('bold', title)} ${paint('dim', checked ? id : `${id}, unchecked`)}`,
    indented(body),
    ...(suggestion ? [indented(`Suggestion:\n${suggestion}`)] : []),
    '',
  ].join('\n');
}

function tally(words: string[]): string {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].map(([word, count]) => `${count} ${word}`).join(', ') || 'none';
}
