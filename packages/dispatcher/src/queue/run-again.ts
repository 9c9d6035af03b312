import * as v from 'valibot';
import { SERVED_JOBS, WEBHOOK_SENDERS, type Asked } from '../dispatch.js';
import { select, type Sql } from './database.js';
import { json, type StoredRun } from './stored-run.js';

const SeveralSchema = v.object({ reports: v.array(v.unknown()) });
const NOTHING: Asked = { whole: false, issues: [], named: [], pullRequests: [] };

/** What repeats an ended run. Null where neither its row nor its report says what it was for. */
export async function repetitionOf(sql: Sql, run: StoredRun): Promise<Asked | null> {
  const job = SERVED_JOBS.find(({ name }) => name === run.job);
  const [{ report } = { report: null }] = await select(
    sql,
    v.object({ report: json(v.unknown()) }),
    'select report from bugbot.reports where run_id = $1',
    [run.id],
  );
  const reports = v.is(SeveralSchema, report) ? report.reports : [report];
  // A run from before `asked` was stored named something only if a webhook started it.
  const first = run.asked ?? {
    ...NOTHING,
    whole: !job?.takes || !WEBHOOK_SENDERS.includes(run.source),
  };
  const asked = { ...first, ...job?.repeat?.(first, reports) };
  const { whole, issues, named, pullRequests } = asked;
  return whole || issues.length + named.length + pullRequests.length > 0 ? asked : null;
}
