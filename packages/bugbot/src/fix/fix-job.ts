import type { FixReport } from '@bugbot/fix';
import type { Job } from '../job/job.js';
import { splitNames } from '../job/wording.js';
import type { FixRequest } from './fix.js';
import { fixAccount } from './fix-account.js';
import { fixText } from './fix-text.js';
import { repeatFix } from './repeat-fix.js';

const fix = async (request: FixRequest) => (await import('./fix.js')).fix(request);

export const fixJob: Job<FixReport> = {
  name: 'fix',
  command: {
    description: 'Fix the top Sentry issues, or those named',
    argument: ['[issue...]', 'a short id or URL'],
    flags: [['--event <file...>', 'Saved event JSON in place of Sentry; - is standard input.']],
    run: (request, { args, files }) => fix({ ...request, issues: args, events: files('event') }),
    text: fixText,
  },
  action: {
    inputs: { issues: 'Short ids or URLs of the issues to fix, in place of the top ones.' },
    run: (request, { input }) => fix({ ...request, issues: splitNames(input('issues')) }),
    outputs: fixOutputs,
  },
  serve: {
    startedBy: 'crash',
    fixWork: { attempted: countAttempted },
    isSchedulable: true,
    takes: 'issues',
    repeat: repeatFix,
    steps({ named, issues, whole }) {
      const stepFor = (names: string[], automatic: boolean) =>
        names.length > 0
          ? [(request: FixRequest) => fix({ ...request, issues: names, automatic })]
          : [];
      return [...stepFor(named, false), ...stepFor(issues, true), ...(whole ? [fix] : [])];
    },
    resume: async (request, earlier) =>
      (await import('./resume-fix.js')).resumeFix(request, earlier),
    account: fixAccount,
  },
  workflow: { fixesCrashes: true },
};

export function fixOutputs({ issues, pullRequests, branch, groups }: FixReport) {
  const count = (wanted: string) => issues.filter(({ outcome }) => outcome === wanted).length;
  return {
    'pull-request-url': pullRequests[0]?.url,
    branch,
    fixed: count('fixed'),
    deferred: count('deferred'),
    failed: count('failed'),
    groups: JSON.stringify(groups),
  };
}

function countAttempted(reports: FixReport[]): number | null {
  if (reports.length === 0) return null;
  const tried = reports
    .flatMap(({ issues }) => issues)
    .filter(({ outcome }) => outcome !== 'skipped');
  return new Set(tried.map(({ shortId }) => shortId)).size;
}
