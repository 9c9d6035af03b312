// What the dispatcher's own runs attempted and paid for fixes, also where they opened no pull request.
import type { Effort } from '@bugbot/bugbot/internal';
import { sumUsage, UsageSchema, type Usage } from '@bugbot/core/internal';
import * as v from 'valibot';
import { FIXING_JOBS, SERVED_JOBS } from '../dispatch.js';
import { totalTokens, utcDay } from '../queue/budget.js';
import { select, type Sql } from '../queue/database.js';
import { json } from '../queue/stored-run.js';

/** A report can have 2 MB. */
const RUNS_AT_ONCE = 200;

const SeveralReportsSchema = v.object({ reports: v.array(v.unknown()) });

interface EndedRun {
  repository: string;
  job: string;
  endedAt: Date;
  /** Of all its attempts. */
  usage: Usage;
  report: unknown;
}

/** Adds each run to the day on which it ended. */
export async function recordEfforts(sql: Sql, runs: EndedRun[]): Promise<void> {
  const rows = runs.flatMap(effortOf);
  if (rows.length === 0) return;
  await sql.executeSql(
    `insert into bugbot.efforts as e
    select day, repository, coalesce(sum(attempted), 0), coalesce(sum(cost), 0),
      bool_or(attempted is null), bool_or(cost is null)
    from json_to_recordset($1::text::json) r (day text, repository text, attempted int, cost float8)
    group by day, repository
    on conflict (day, repository) do update set
      attempted = e.attempted + excluded.attempted, cost_usd = e.cost_usd + excluded.cost_usd,
      lacks_attempts = e.lacks_attempts or excluded.lacks_attempts,
      lacks_cost = e.lacks_cost or excluded.lacks_cost`,
    [JSON.stringify(rows)],
  );
}

function effortOf({ repository, job, endedAt, usage, report }: EndedRun) {
  const fixWork = SERVED_JOBS.find(({ name }) => name === job)?.fixWork;
  if (!fixWork) return [];
  const reports = v.is(SeveralReportsSchema, report) ? report.reports : [report];
  const lists = reports.map((one) => fixWork.attemptedIn(one));
  // A run that left no report and asked no model has attempted nothing.
  const isUnknown = lists.includes(null) && totalTokens(usage) > 0;
  const attempted = isUnknown ? null : new Set(lists.flatMap((list) => list ?? [])).size;
  return [{ day: utcDay(endedAt), repository, attempted, cost: usage.costUsd }];
}

/** A migration: the runs that ended before there was a table of efforts. */
export async function recordPastEfforts(sql: Sql): Promise<void> {
  const RowSchema = v.object({
    position: v.number(),
    repository: v.string(),
    job: v.string(),
    endedAt: v.date(),
    usage: v.nullable(json(UsageSchema), JSON.stringify(sumUsage([]))),
    report: v.nullable(json(v.unknown())),
  });
  for (let after: number | undefined = 0; after !== undefined; ) {
    const runs: v.InferOutput<typeof RowSchema>[] = await select(
      sql,
      RowSchema,
      `select ended_order::float8 as position, repository, job, ended_at as "endedAt",
        earlier_usage as usage, (select report from bugbot.reports where run_id = id)
      from bugbot.runs where ended_order > $1 and job = any($2::text[])
      order by ended_order limit $3`,
      [after, FIXING_JOBS, RUNS_AT_ONCE],
    );
    await recordEfforts(sql, runs);
    after = runs.at(-1)?.position;
  }
}

/** Their sums from that day on, and one more with null for each figure that some run lacks. */
export async function effortsSince(
  sql: Sql,
  repositories: readonly string[],
  since: Date,
): Promise<Effort[]> {
  const [sums] = await select(
    sql,
    v.object({
      attempted: v.number(),
      cost: v.number(),
      lacks_attempts: v.boolean(),
      lacks_cost: v.boolean(),
    }),
    `select sum(attempted)::int as attempted, sum(cost_usd) as cost,
      bool_or(lacks_attempts) as lacks_attempts, bool_or(lacks_cost) as lacks_cost
    from bugbot.efforts where day >= $1 and repository = any($2::text[]) having count(*) > 0`,
    [utcDay(since), repositories],
  );
  if (!sums) return [];
  const at = since.toISOString();
  const rest = { at, attempted: sums.lacks_attempts ? null : 0, costUsd: sums.lacks_cost ? null : 0 };
  // "At least 0" would say no more than "unknown".
  const known = { at, attempted: sums.attempted || rest.attempted, costUsd: sums.cost || rest.costUsd };
  return [known, rest];
}
