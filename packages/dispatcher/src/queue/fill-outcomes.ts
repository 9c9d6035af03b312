import { jsonOrUndefined } from '@bugbot/core/internal';
import * as v from 'valibot';
import { servedJob } from '../dispatch.js';
import { resultOf } from '../runs/run-result.js';
import { unpackReports } from '../runs/stored-reports.js';
import { joinSubjects } from '../subjects.js';
import { select, type Sql } from './database.js';

/** A report has up to 2 MB. */
const PAGE = 100;

const RowSchema = v.object({ id: v.string(), job: v.string(), report: v.string() });

/**
 * A migration: gives each run that ended before there were outcomes the one that its report shows.
 * The summaries that it matches are those that bugbot wrote then.
 */
export async function fillOutcomes(sql: Sql): Promise<void> {
  await sql.executeSql(
    `update bugbot.runs set
      outcome = case
        when state = 'done' then 'unknown'
        when state = 'failed' and summary like 'The run reached its time limit.%' then 'timed-out'
        else state end,
      spent_budget = case when state = 'over-budget' then json_build_object(
        'limit', case when summary like '%its daily-runs:%' then 'daily-runs' else 'daily-budget' end,
        'renewsAt', to_char(ended_at at time zone 'UTC' + interval '1 day', 'YYYY-MM-DD"T00:00:00.000Z"')
      )::text end
    where ended_order is not null and outcome is null`,
  );
  for (let after: string | undefined = ''; after !== undefined;) {
    const rows: v.InferOutput<typeof RowSchema>[] = await select(
      sql,
      RowSchema,
      `select id, job, report from bugbot.reports join bugbot.runs on id = run_id
      where run_id > $1 and id > $1 order by run_id limit $2`,
      [after, PAGE],
    );
    await sql.executeSql(
      `update bugbot.runs as r set error_kind = f.error_kind, subjects = f.subjects,
        outcome = case when r.outcome = 'unknown' or (r.outcome = 'failed' and f.outcome = 'partial')
          then f.outcome else r.outcome end
      from json_to_recordset($1::text::json) as f (id text, outcome text, error_kind text, subjects text)
      where r.id = f.id`,
      [JSON.stringify(rows.flatMap(columnsOf))],
    );
    after = rows.at(-1)?.id;
  }
}

function columnsOf({ id, job, report }: v.InferOutput<typeof RowSchema>) {
  const reports = unpackReports(jsonOrUndefined(report));
  if (reports.length === 0) return [];
  try {
    const { outcome, errorKind, subjects } = resultOf(servedJob(job), { reports });
    return { id, outcome, error_kind: errorKind, subjects: JSON.stringify(joinSubjects(subjects)) };
  } catch {
    // A report that lacks its job's fields must not keep the database from opening.
    return [];
  }
}
