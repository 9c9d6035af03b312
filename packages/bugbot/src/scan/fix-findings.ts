import path from 'node:path';
import { milliseconds, type Options } from '@bugbot/config/internal';
import { budgetedUsd, reportedError, sumUsage, type Finding } from '@bugbot/core/internal';
import { findingSource, shortIdOf, type FixReport } from '@bugbot/fix/internal';
import { readFixAttempts, type ScanReport } from '@bugbot/scan/internal';
import { runFix } from '../fix/fix.js';
import type { JobRequest } from '../job/job-request.js';
import type { JobContext } from '../job/job-context.js';
import { withAgent } from '../models/choose-provider.js';

/** `fix` is the report of `scan --fix`. Null without it, or with no finding to fix. */
export type FixedScanReport = ScanReport & { fix: FixReport | null };

interface FinishedScan {
  report: ScanReport;
  options: Options;
  folder: string;
}

/** Runs the fix job, and adds its result to the scan's report. Its failure becomes the report's. */
export async function withFixes(
  job: JobContext,
  request: JobRequest,
  scan: FinishedScan,
): Promise<FixedScanReport> {
  const { report } = scan;
  const { fix, error } = await fixFindings(job, request, scan).then(
    (fixed) => ({ fix: fixed, error: fixed?.error ?? null }),
    (thrown: unknown) => ({ fix: null, error: reportedError(thrown, job) }),
  );
  return {
    ...report,
    fix,
    error: fixJobError(error),
    usage: sumUsage([report.usage, ...(fix ? [fix.usage] : [])]),
  };
}

export function fixJobError(error: FixReport['error']): ScanReport['error'] {
  return (
    error && { ...error, message: `The scan ended, but its fix job did not. ${error.message}` }
  );
}

/** Gives a scan's confirmed findings, which come gravest first, to the fix job, with what is left of the budget. */
async function fixFindings(
  job: JobContext,
  request: JobRequest,
  { report, options, folder }: FinishedScan,
): Promise<FixReport | null> {
  const since = new Date(job.now().getTime() - milliseconds(options.revisitAfter));
  const attempts = await readFixAttempts(folder, since);
  const isConfirmed = ({ state, severity, checked }: Finding) =>
    state === 'new' && severity !== 'nit' && (checked || !options.challenge);
  const findings = report.findings.filter(
    (finding) => isConfirmed(finding) && !attempts.shortIds.has(shortIdOf(finding)),
  );
  if (findings.length === 0) return null;

  const optionsWith: JobContext['optionsWith'] = (config) =>
    forFixing(job, job.optionsWith(config), report);
  const parts = { source: findingSource(findings) };
  const fixed = await runFix({ ...job, optionsWith }, { ...request, parts, onReport: undefined });

  const deferred = fixed.dryRun ? [] : fixed.issues.filter(({ outcome }) => outcome === 'deferred');
  await attempts.add(
    deferred.map(({ shortId }) => shortId),
    job.now(),
  );
  return fixed;
}

function forFixing(job: JobContext, options: Options, { usage, out }: ScanReport): Options {
  return {
    ...withAgent(job, options, options.fixAgent),
    minEvidence: 'tested',
    maxCost: Math.max(0, options.maxCost - budgetedUsd(usage)),
    maxTokens: Math.max(0, options.maxTokens - usage.inputTokens - usage.outputTokens),
    out: out ? path.join(out, 'fix') : undefined,
  };
}
