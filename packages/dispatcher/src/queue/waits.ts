import * as v from 'valibot';
import type { Dispatch, Run } from '../dispatch.js';
import type { Wait } from '../wait.js';
import { select, type Sql } from './database.js';
import { MAX_BACK_OFFS } from './run-store.js';

const StandingSchema = v.object({
  id: v.string(),
  has_ticket: v.boolean(),
  has_kept_work: v.boolean(),
  back_offs: v.number(),
  /** The state of the oldest open run of its job and repository, unless it is that one itself. */
  ahead: v.nullable(v.string()),
});

type Standing = v.InferOutput<typeof StandingSchema>;

interface WaitParts {
  sql: Sql;
  now: () => Date;
  /** On any machine. */
  hasWorkers: () => Promise<boolean>;
}

/** The same queries, with `waitsFor` filled in. */
export function withWaits(
  history: Pick<Dispatch, 'status' | 'run'>,
  parts: WaitParts,
): Pick<Dispatch, 'status' | 'run'> {
  return {
    async status(repository) {
      const status = await history.status(repository);
      return { ...status, queued: await explainWaits(status.queued, parts) };
    },
    async run(id) {
      const found = await history.run(id);
      if (found?.run.state !== 'queued') return found;
      const [run = found.run] = await explainWaits([found.run], parts);
      return { ...found, run };
    },
  };
}

async function explainWaits(queued: Run[], { sql, now, hasWorkers }: WaitParts): Promise<Run[]> {
  if (queued.length === 0) return queued;
  const rows = await select(
    sql,
    StandingSchema,
    `select id, ticket is not null as has_ticket, back_offs,
      exists (select from bugbot.kept_work where run_id = r.id) as has_kept_work,
      (select state from bugbot.runs where ended_order is null and repository = r.repository
        and job = r.job and queued_order < r.queued_order order by queued_order limit 1) as ahead
    from bugbot.runs r where id = any($1::text[]) and state = 'queued'`,
    [queued.map(({ id }) => id)],
  );
  const standings = new Map(rows.map((row) => [row.id, row]));
  const isServed = await hasWorkers();
  return queued.map((run) => {
    const standing = standings.get(run.id);
    const own = standing && waitOf(run, standing, now());
    return { ...run, waitsFor: isServed ? (own ?? FOR_A_WORKER) : FOR_ANY_WORKER };
  });
}

const FOR_A_WORKER: Wait = { reason: 'worker', text: 'Waits for a free worker.', until: null };
const FOR_ANY_WORKER: Wait = {
  reason: 'no-worker',
  text: 'No machine runs a worker. Start bugbot serve with workers above 0.',
  until: null,
};

/** Null where only a worker is missing. */
function waitOf(run: Run, standing: Standing, now: Date): Wait | null {
  const { job, repository, notBefore, summary } = run;
  if (standing.ahead) {
    const which = standing.ahead === 'running' ? 'is running' : 'was queued before it';
    const text = `Waits for the ${job} of ${repository} that ${which}.`;
    return { reason: 'same-job', text, until: null };
  }
  if (!standing.has_ticket) {
    const text = `Waits for the other runs of ${repository}, which hold what it needs of the daily budget.`;
    return { reason: 'budget', text, until: null };
  }
  if (!notBefore || new Date(notBefore) <= now) return null;
  const what = standing.has_kept_work ? 'Its work is kept, and it waits' : 'Waits';
  const tries = `try ${standing.back_offs + 1} of ${MAX_BACK_OFFS + 1}`;
  const text = `${what} for ${tries}. ${summary ?? ''}`.trim();
  return { reason: 'back-off', text, until: notBefore };
}
