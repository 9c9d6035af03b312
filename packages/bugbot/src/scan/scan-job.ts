import type { Finding } from '@bugbot/core';
import { fixAccount } from '../fix/fix-account.js';
import { fixOutputs } from '../fix/fix-job.js';
import { fixText } from '../fix/fix-text.js';
import { jointOutcome, type Account } from '../job/account.js';
import { findingsText } from '../job/findings-text.js';
import type { Job, Terminal } from '../job/job.js';
import { readingAccount } from '../job/reading-account.js';
import type { FixedScanReport } from './fix-findings.js';
import type { ScanRequest } from './scan.js';

const scan = async (request: ScanRequest) => (await import('./scan.js')).scan(request);
/** In a scan, `known` means accepted. */
const isNew = ({ state }: Finding) => state === 'new';

export const scanJob: Job<FixedScanReport> = {
  name: 'scan',
  command: {
    description: 'Review what has changed in the repository since the last scan',
    flags: [['--full', 'Read every file, changed or not.']],
    run: (request, { flags }) => scan({ ...request, full: flags.full === true }),
    text: scanText,
  },
  action: {
    run: scan,
    outputs: ({ findings, fix }) => ({
      findings: findings.filter(isNew).length,
      ...(fix && fixOutputs(fix)),
    }),
  },
  serve: {
    startedBy: 'push',
    isSchedulable: true,
    steps: () => [(request) => scan({ ...request, failsOnOutage: true })],
    resume: async (request, earlier) =>
      (await import('./resume-scan.js')).resumeScan(request, earlier),
    account: scanAccount,
  },
  workflow: { fixesCrashes: false },
};

function scanAccount(report: FixedScanReport): Account {
  const reading = readingAccount(report);
  if (!report.fix) return reading;
  const fixing = fixAccount(report.fix);
  return {
    ...fixing,
    outcome: jointOutcome([reading.outcome, fixing.outcome]),
    summary: `${reading.summary} ${fixing.summary}`,
    hasResults: reading.hasResults || fixing.hasResults,
    hadWork: reading.hadWork || fixing.hadWork,
    isCutShort: reading.isCutShort || fixing.isCutShort,
  };
}

function scanText(report: FixedScanReport, terminal: Terminal): string {
  if (report.error && report.coverage.length === 0 && !report.fix) return '';
  return [
    report.coverage.length === 0 ? 'Nothing has changed since the last scan.\n' : '',
    ...findingsText(report, isNew, terminal.paint),
    ...(report.fix ? [fixText(report.fix, terminal)] : []),
    `Reports: ${report.out}`,
  ].join('\n');
}
