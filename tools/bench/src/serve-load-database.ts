// What serve-load.ts does to the dispatcher's database while no dispatcher has it open.
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import * as v from 'valibot';

export interface Storage {
  stateDir: string;
  databaseUrl?: string;
}

/** In each repository, over 90 days. */
const FIXES = 60;
const STATES = ['held', 'held', 'held', 'awaiting-deploy', 'open', 'declined', 'recurred', 'held'];
const HOUR_MS = 3_600_000;

/** One run in seven has a broken set-up. Every repository has spent on every day. */
export async function addPastRuns(storage: Storage, repositories: number, runs: number) {
  const eachDay = `generate_series(0, ${runs / repositories - 1}) day, generate_series(0, ${repositories - 1}) n`;
  const dayAndName = `to_char(current_date - day, 'YYYY-MM-DD'), 'shop-' || n`;
  await query(storage, [
    `insert into bugbot.runs (repository, job, source, state, outcome, error_kind, ended_order,
      queued_at, started_at, ended_at, scope, summary)
    select 'shop-' || n % ${repositories}, 'fix', 'sentry', (array['done', 'failed'])[kind],
      (array['fixed', 'failed'])[kind], (array[null, 'access'])[kind], nextval('bugbot.run_order'),
      now(), now(), now(), '{"whole":false,"issues":[]}', repeat('Fixed. ', 40)
    from generate_series(1, ${runs}) n, lateral (select 1 + (n % 7 = 0)::int as kind) _`,
    'insert into bugbot.reports select id, now(), to_json(summary) from bugbot.runs',
    'insert into bugbot.totals select job, state, count(*) from bugbot.runs group by job, state',
    `insert into bugbot.spend select ${dayAndName}, 1, 1000, 1000, 0 from ${eachDay}`,
    `insert into bugbot.efforts select ${dayAndName}, 2, 1, false, false from ${eachDay}`,
    `insert into bugbot.readings (repository, tried_at, read_at, reading)
    select 'shop-' || n, now(), now(), replace('${JSON.stringify(reading())}', 'NUMBER', n::text)
    from generate_series(0, ${repositories - 1}) n`,
  ]);
}

/** What the dispatcher keeps of a repository's `bugbot status`. */
function reading() {
  const fixes = Array.from({ length: FIXES }, (_, number) => {
    const state = STATES[number % STATES.length];
    const opened = Date.now() - (number + 1) * 35 * HOUR_MS;
    const merged = new Date(opened + (number % 30) * HOUR_MS).toISOString();
    return {
      ...{ shortId: `SHOP-NUMBER-${number}`, state, evidence: 'reproduced' },
      url: `https://acme.sentry.io/issues/4500NUMBER0${number}/`,
      openedAt: new Date(opened).toISOString(),
      mergedAt: state === 'open' || state === 'declined' ? null : merged,
      ...{ eventsPerDay: 12.5 * number, users: number },
    };
  });
  const listed = fixes.map(({ shortId, url, state, openedAt, mergedAt }, number) => ({
    ...{ shortId, url, state, openedAt, mergedAt },
    title: 'TypeError: Cannot read properties of undefined (reading total)',
    pullRequest: { number, url: `https://github.com/acme/shop-NUMBER/pull/${number}` },
  }));
  return {
    fixes,
    efforts: fixes.slice(0, 10).map(({ openedAt }) => ({ at: openedAt, attempted: 2, costUsd: 1 })),
    recurrences: listed.filter(({ state }) => state === 'recurred'),
    pullRequests: listed
      .filter(({ state }) => state === 'open')
      .map(({ pullRequest, title, openedAt }) => ({ ...pullRequest, title, openedAt })),
  };
}

export async function countQueuedIssues(storage: Storage): Promise<number> {
  const [row] = await query(storage, [
    `select count(distinct issue)::int
    from bugbot.runs, json_array_elements_text(scope::json -> 'issues') issue where state = 'queued'`,
  ]);
  return v.parse(v.object({ count: v.number() }), row).count;
}

/** The rows of the last statement. */
async function query({ stateDir, databaseUrl }: Storage, statements: string[]) {
  const database: { query(text: string): Promise<{ rows: unknown[] }> } = databaseUrl
    ? new pg.Pool({ connectionString: databaseUrl })
    : new PGlite(path.join(stateDir, 'database/data'));
  let rows: unknown[] = [];
  for (const statement of statements) ({ rows } = await database.query(statement));
  if (database instanceof PGlite) await database.close();
  if (database instanceof pg.Pool) await database.end();
  return rows;
}
