import { createHash, randomUUID } from 'node:crypto';
import * as v from 'valibot';
import type { Trigger, TriggerResult } from '../dispatch.js';
import type { RunSubject } from '../run-outcome.js';
import { joinSubjects } from '../subjects.js';
import { select, type Sql } from './database.js';
import { lockOpenRuns } from './open-runs.js';
import { foldScopes, type StoredRun } from './stored-run.js';
import type { Ticket, Tickets } from './tickets.js';

export type DescribedTrigger = Trigger & { subjects?: RunSubject[] | undefined };

type Queued = Pick<
  StoredRun,
  'id' | 'repository' | 'job' | 'source' | 'scope' | 'lane' | 'subjects' | 'ticket' | 'not_before'
>;

const jobKey = ({ repository, job }: Pick<Trigger, 'repository' | 'job'>) => `${job} ${repository}`;

/** One webhook can concern several repositories and jobs. */
const deliveryKey = (trigger: Trigger) => JSON.stringify([jobKey(trigger), trigger.delivery]);

const laneKey = (run: Pick<Queued, 'repository' | 'job' | 'lane'>) => `${run.lane} ${jobKey(run)}`;

function laneOf({ exactly }: Trigger): string {
  return exactly ? createHash('sha256').update(JSON.stringify(exactly)).digest('hex') : '';
}

function workOf({ exactly, issue, pullRequest }: Trigger) {
  if (exactly) {
    const { pullRequests, ...scope } = exactly;
    return { scope, pulls: pullRequests.map((number) => ({ number })) };
  }
  const scope = { whole: !issue && !pullRequest, issues: issue ? [issue] : [], named: [] };
  return { scope, pulls: pullRequest ? [pullRequest] : [] };
}

/**
 * Folds each trigger into the queued run of its job and lane, or makes one. The number of statements is fixed,
 * because each costs PGlite milliseconds. Returns a result for each trigger, in order.
 */
export async function storeTriggers(
  sql: Sql,
  tickets: Tickets,
  triggers: readonly DescribedTrigger[],
  now: Date,
) {
  const names = triggers.map(({ repository }) => repository);
  const open = await lockOpenRuns(sql, names);
  const unseen = await noteDeliveries(sql, triggers, now);
  const oldest = new Map<string, Queued>(open.toReversed().map((run) => [jobKey(run), run]));
  const queued = new Map<string, Queued>(
    open.filter(({ state }) => state === 'queued').map((run) => [laneKey(run), run]),
  );
  const results: TriggerResult[] = [];
  const changed = new Set<Queued>();
  const issued: Ticket[] = [];
  const requests: { id: string; request: string }[] = [];

  for (const trigger of triggers) {
    if (trigger.delivery !== undefined && !unseen.delete(deliveryKey(trigger))) {
      results.push('repeated');
      continue;
    }
    const { repository, job, source } = trigger;
    const { scope, pulls } = workOf(trigger);
    const lane = laneOf(trigger);
    const found = queued.get(laneKey({ repository, job, lane }));
    const run = found ?? {
      id: randomUUID(),
      repository,
      job,
      source,
      scope,
      lane,
      subjects: [],
      ticket: null,
      not_before: null,
    };
    run.scope = foldScopes(run.scope, scope);
    run.subjects = joinSubjects(run.subjects, trigger.subjects);
    const first = oldest.get(jobKey(run)) ?? run;
    // A person who asks for a run now need not wait for a back-off.
    if (!oldest.has(jobKey(run)) || (source === 'dashboard' && first.not_before)) {
      first.ticket = randomUUID();
      first.not_before = null;
      issued.push({ id: first.ticket, runId: first.id, repository });
      changed.add(first);
    }
    for (const pull of pulls) requests.push({ id: run.id, request: JSON.stringify(pull) });
    oldest.set(jobKey(run), first);
    queued.set(laneKey(run), run);
    changed.add(run);
    results.push(found ? 'folded' : 'queued');
  }

  if (issued.length > 0) await tickets.issue(sql, issued);
  await saveRuns(sql, [...changed], now);
  if (requests.length > 0) {
    await sql.executeSql(
      `insert into bugbot.pull_requests select *
      from json_to_recordset($1::text::json) as r (id text, request text) on conflict do nothing`,
      [JSON.stringify(requests)],
    );
  }
  return results;
}

/** Returns the keys of those that were not seen before. */
async function noteDeliveries(
  sql: Sql,
  triggers: readonly Trigger[],
  now: Date,
): Promise<Set<string>> {
  const keys = triggers.filter(({ delivery }) => delivery !== undefined).map(deliveryKey);
  const rows = await select(
    sql,
    v.object({ digest: v.string() }),
    `insert into bugbot.deliveries select json_array_elements_text($1::text::json), $2
    on conflict do nothing returning digest`,
    [JSON.stringify(keys), now],
  );
  return new Set(rows.map(({ digest }) => digest));
}

async function saveRuns(sql: Sql, runs: Queued[], now: Date): Promise<void> {
  const rows = runs.map(
    ({ id, repository, job, source, scope, subjects, lane, ticket, not_before }) => ({
      ...{ id, repository, job, source, lane, ticket, not_before },
      scope: JSON.stringify(scope),
      subjects: JSON.stringify(subjects),
    }),
  );
  await sql.executeSql(
    `insert into bugbot.runs
    (id, repository, job, source, scope, subjects, lane, ticket, not_before, queued_at)
    select id, repository, job, source, scope, subjects, lane, ticket, not_before, $2
    from json_populate_recordset(null::bugbot.runs, $1::text::json)
    on conflict (id) do update set scope = excluded.scope,
      subjects = excluded.subjects, ticket = excluded.ticket, not_before = excluded.not_before`,
    [JSON.stringify(rows), now],
  );
}
