import {
  counted,
  CoverageSchema,
  describeUsage,
  SEVERITIES,
  type Finding,
  type OutFolder,
} from '@bugbot/core/internal';
import { sarifLog, severityCounts, unreadFiles } from '@bugbot/findings/internal';
import { markdownTemplate } from '@bugbot/prompt-builder/internal';
import { embedded } from '../embedded.generated.js';
import type { ScanReport } from '../scan-report.js';

/** The most unread files that a report names. */
const MAX_UNREAD = 200;
const render = markdownTemplate(embedded['report.hbs']);

/** Gravest first. */
export function newFindings({ findings }: ScanReport): Finding[] {
  return SEVERITIES.flatMap((severity) =>
    findings.filter((finding) => finding.state === 'new' && finding.severity === severity),
  );
}

/** A file that cannot be read leaves a scan incomplete, but is no failure of the run. */
export function hasFailed({ error, coverage }: ScanReport): boolean {
  return error !== null || coverage.some(({ outcome, reason }) => outcome === 'failed' && !reason);
}

/** Why the report may be missing findings. Empty for a complete scan. */
export function problemsOf(report: ScanReport): string[] {
  const { length } = unreadFiles(report.coverage);
  return [
    ...(report.error ? [report.error.message] : []),
    ...(length > 0 ? [`${counted(length, 'file')} not read in full.`] : []),
  ];
}

/** Such as `1 new blocker, 2 new warnings`. */
export function scanVerdict(report: ScanReport): string {
  const counts = severityCounts(newFindings(report), 'new ');
  if (problemsOf(report).length === 0) return counts || 'no new findings';
  const state = hasFailed(report) && report.error?.kind !== 'interrupted' ? 'failed' : 'incomplete';
  return counts ? `${state}, with ${counts} so far` : state;
}

export function reportMarkdown(report: ScanReport): string {
  const unread = unreadFiles(report.coverage);
  const outcomes = CoverageSchema.entries.outcome.options.map((outcome) => ({
    outcome,
    count: report.coverage.filter((file) => file.outcome === outcome).length,
  }));
  const text = render({
    ...report,
    verdict: scanVerdict(report),
    problems: problemsOf(report),
    usage: describeUsage(report.usage),
    fresh: newFindings(report),
    settled: report.findings.filter(({ state }) => state !== 'new'),
    outcomes: outcomes.filter(({ count }) => count > 0),
    unread: unread.slice(0, MAX_UNREAD).map((file) => ({ reason: null, ...file })),
    moreUnread: Math.max(0, unread.length - MAX_UNREAD),
  });
  return `${text}\n`;
}

/** Writes `report.json`, `report.md` and `report.sarif`, and gives the Markdown. */
export async function writeReports(report: ScanReport, out: OutFolder): Promise<string> {
  const markdown = reportMarkdown(report);
  await out.writeJson('report.json', report);
  await out.write('report.md', markdown);
  const unread = unreadFiles(report.coverage)
    .slice(0, MAX_UNREAD)
    .map(({ path, outcome, reason }) => `${path} was not read in full: ${reason ?? outcome}.`);
  await out.writeJson(
    'report.sarif',
    sarifLog(report.findings, [...problemsOf(report), ...unread]),
  );
  return markdown;
}
