import type { Finding } from '@bugbot/core';
import { fixOutputs } from '../fix/fix-job.js';
import { fixText } from '../fix/fix-text.js';
import { findingsSummary, findingsText } from '../job/findings-text.js';
import type { Job, Terminal } from '../job/job.js';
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
  serve: { startedBy: 'push', isSchedulable: true, steps: () => [scan], summary: findingsSummary },
  workflow: { fixesCrashes: false },
};

function scanText(report: FixedScanReport, terminal: Terminal): string {
  if (report.error && report.coverage.length === 0 && !report.fix) return '';
  return [
    report.coverage.length === 0 ? 'Nothing has changed since the last scan.\n' : '',
    ...findingsText(report, isNew, terminal.paint),
    ...(report.fix ? [fixText(report.fix, terminal)] : []),
    `Reports: ${report.out}`,
  ].join('\n');
}
