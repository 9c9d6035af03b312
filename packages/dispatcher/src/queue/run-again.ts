import { servedJob, WEBHOOK_SENDERS, type Asked } from '../dispatch.js';
import { unpackReports } from '../runs/stored-reports.js';
import type { Sql } from './database.js';
import { findReport, type StoredRun } from './stored-run.js';

const NOTHING: Asked = { whole: false, issues: [], named: [], pullRequests: [] };

/** What repeats an ended run. Null where neither its row nor its report says what it was for. */
export async function repetitionOf(sql: Sql, run: StoredRun): Promise<Asked | null> {
  const job = servedJob(run.job);
  const report = await findReport(sql, run.id);
  // A run from before `asked` was stored named something only if a webhook started it.
  const first = run.asked ?? {
    ...NOTHING,
    whole: !job.takes || !WEBHOOK_SENDERS.includes(run.source),
  };
  const asked = { ...first, ...job.repeat?.(first, unpackReports(report)) };
  const { whole, issues, named, pullRequests } = asked;
  return whole || issues.length + named.length + pullRequests.length > 0 ? asked : null;
}
