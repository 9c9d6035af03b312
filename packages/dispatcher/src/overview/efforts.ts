// What the dispatcher's own runs attempted and paid for fixes, also where they opened no pull request.
import type { Effort } from '@bugbot/bugbot/internal';
import { jsonOrUndefined, sumUsage, UsageSchema } from '@bugbot/core/internal';
import * as v from 'valibot';
import { FIXING_JOBS, servedJob } from '../dispatch.js';
import { totalTokens } from '../queue/budget.js';
import { select, type Sql } from '../queue/database.js';
import { json } from '../queue/stored-run.js';
import { unpackReports } from '../runs/stored-reports.js';
import { utcDay } from '../utc-days.js';

/** A report can have 2 MB. */
const RUNS_AT_ONCE = 100;

const EndedRunSchema = v.object({
  position: v.number(),
  repository: v.string(),
  job: v.string(),
  endedAt: v.date(),
  usage: v.nullable(json(UsageSchema), JSON.stringify(sumUsage([]))),
  report: v.nullable(v.string()),
});

type EndedRun = v.InferOutput<typeof EndedRunSchema>;

/** Once for each run, in the transaction that has ended it. */
export async function recordEffort(sql: Sql, runId: string): Promise<void> {
  await addToDays(sql, await fixingRuns(sql, 'id = $2', runId));
}

/** A migration: the runs that ended before there was a table of efforts. */
export async function recordPastEfforts(sql: Sql): Promise<void> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const runs = await fixingRuns(sql, 'ended_order > $2', after);
    await addToDays(sql, runs);
    after = runs.at(-1)?.position;
  }
}

function fixingRuns(sql: Sql, where: string, value: unknown): Promise<EndedRun[]> {
  return select(
    sql,
    EndedRunSchema,
    `select ended_order::float8 as position, repository, job, ended_at as "endedAt",
      earlier_usage as usage, (select report from bugbot.reports where run_id = id)
    from bugbot.runs where job = any($1::text[]) and ${where}
    order by ended_order limit ${RUNS_AT_ONCE}`,
    [FIXING_JOBS, value],
  );
}

/** Adds each run to the day on which it ended. */
async function addToDays(sql: Sql, runs: EndedRun[]): Promise<void> {
  if (runs.length === 0) return;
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
    [JSON.stringify(runs.map(effortOf))],
  );
}

function effortOf({ repository, job, endedAt, usage, report }: EndedRun) {
  // A run that left no report and asked no model has attempted nothing.
  const attempted = attemptedIn(job, report) ?? (totalTokens(usage) > 0 ? null : 0);
  return { day: utcDay(endedAt), repository, attempted, cost: usage.costUsd };
}

function attemptedIn(job: string, report: string | null): number | null {
  const reports = unpackReports(jsonOrUndefined(report ?? 'null'));
  try {
    return servedJob(job).fixWork?.attempted(reports) ?? null;
  } catch {
    // A report that lacks its job's fields must not keep the database from opening.
    return null;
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
  const rest = {
    at,
    attempted: sums.lacks_attempts ? null : 0,
    costUsd: sums.lacks_cost ? null : 0,
  };
  // "At least 0" would say no more than "unknown".
  const known = {
    at,
    attempted: sums.attempted || rest.attempted,
    costUsd: sums.cost || rest.costUsd,
  };
  return [known, rest];
}
