import { describeUsage, type Report } from '@bugbot/core/internal';
import { markdownTemplate } from '@bugbot/prompt-builder/internal';
import { embedded } from '../embedded.generated.js';
import type { FixContext } from '../stages/fix-context.js';
import type { PullAction } from './follow-up-stage.js';
import type { SeenPull } from './plan/follow-up-plan.js';
import type { ActionKind } from './task.js';

const render = markdownTemplate(embedded['follow-up-report.hbs']);

export interface PullReport extends Pick<SeenPull, 'number' | 'url' | 'checks'> {
  actions: PullAction[];
  /** The tasks that this run has left for a later stage or run. */
  waiting: ActionKind[];
  /** Why it could not be looked after. */
  failure: string | null;
}

export interface FollowUpReport extends Report<'follow-up'> {
  /** The folder with this report and the run's other files. Null where the run ended before it had one. */
  out: string | null;
  dryRun: boolean;
  /** Every pull request that was looked at, also those with nothing to do. */
  pullRequests: PullReport[];
}

/** Writes `report.json` and `report.md`. */
export async function writeFollowUpReport(
  { out, settings, budget }: FixContext,
  pullRequests: PullReport[],
  error: FollowUpReport['error'],
): Promise<FollowUpReport> {
  const report: FollowUpReport = {
    version: 1,
    job: 'follow-up',
    error,
    usage: budget.usage,
    out: out.dir,
    dryRun: settings.dryRun,
    pullRequests,
  };
  await out.writeJson('report.json', report);
  await out.write('report.md', `${render({ ...report, usage: describeUsage(report.usage) })}\n`);
  return report;
}
