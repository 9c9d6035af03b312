import { setTimeout as sleep } from 'node:timers/promises';
import { BugbotError } from '@bugbot/core';
import DataLoader from 'dataloader';
import pLimit from 'p-limit';
import * as v from 'valibot';
import type { Dispatch, Trigger, TriggerResult } from '../dispatch.js';
import { allowance, type DailyLimit, type RepositoryBudget } from './budget.js';
import { select, type Database, type Sql } from './database.js';
import type { RunSubject } from '../run-outcome.js';
import type { RunResult } from '../runs/run-result.js';
import { lockOpenRuns, OpenRuns } from './open-runs.js';
import { repetitionOf } from './run-again.js';
import { storeTriggers, type DescribedTrigger } from './store-triggers.js';
import { findReport, findRun, selectRuns, type Live, type StoredRun } from './stored-run.js';
import type { Tickets } from './tickets.js';

const MAX_LOSSES = 3;
export const MAX_BACK_OFFS = 10;
const MAX_DOUBLINGS = 6;
const GATHER_MS = 4;
const MAX_BATCH = 200;

/** One attempt at a run: all the triggers that folded into it. */
export interface Work {
  runId: string;
  repository: string;
  job: string;
  /** Some trigger named no issue or pull request, or there were more than 100 issues. */
  whole: boolean;
  issues: string[];
  /** The issues that a person named. */
  named: string[];
  /** One for each different event, oldest first: a comment must not displace a push. */
  pullRequests: { number: number; event?: unknown }[];
  /** What an earlier attempt's result gave to keep. */
  kept?: string;
  /** What is set aside for it of today's budget. */
  maxCostUsd: number;
  /** Set where that is all that is left of it. */
  dailyLimit?: DailyLimit | undefined;
  /** What the attempts before this one left. */
  earlierReport?: unknown;
  signal: AbortSignal;
  onUpdate: (live: Partial<Live>) => void;
}

/** Must settle soon after `signal` aborts. A rejection fails the run. */
export type Execute = (work: Work) => Promise<RunResult>;

/** A worker's right to a run, which lasts while the run has this ticket. */
export interface Claim {
  ticket: string;
  work: Omit<Work, 'signal' | 'onUpdate'>;
}

/** `stopped`: by a shut-down. `lost`: its worker was not heard from. */
export type AttemptEnd = Omit<RunResult, 'usage'> & { cutOff?: 'stopped' | 'lost' };

const LOST: AttemptEnd = {
  state: 'failed',
  summary: '',
  report: null,
  isModelDown: false,
  cutOff: 'lost',
};

interface RunStoreParts {
  database: Database;
  tickets: Tickets;
  budgets: Map<string, RepositoryBudget>;
  backOffMs: number;
  subjectsOf?: ((trigger: Trigger) => RunSubject[]) | undefined;
  now: () => Date;
}

/** Queues, claims and ends runs. Each step is one transaction, so a kill at any moment loses nothing. */
export class RunStore {
  private readonly inTurn = pLimit(1);
  /** PGlite is too slow for a transaction for each webhook of a storm. */
  private readonly batches = new DataLoader(
    (triggers: readonly DescribedTrigger[]) => this.inTurn(() => this.store(triggers)),
    {
      cache: false,
      maxBatchSize: MAX_BATCH,
      // A batch goes on gathering while the one before it is stored.
      batchScheduleFn: (dispatch) => void this.inTurn(() => sleep(GATHER_MS)).then(dispatch),
    },
  );

  constructor(private readonly parts: RunStoreParts) {}

  async trigger(trigger: Trigger): Promise<TriggerResult> {
    if (!this.parts.budgets.has(trigger.repository)) {
      throw new BugbotError('setup', notConfigured(trigger.repository));
    }
    return this.batches.load({ ...trigger, subjects: this.parts.subjectsOf?.(trigger) });
  }

  async again(id: string): ReturnType<Dispatch['again']> {
    const { database } = this.parts;
    const run = await this.hurry(id);
    if (run?.state === 'running') return 'running';
    if (run?.state === 'queued') return 'folded';
    const exactly = run && (await repetitionOf(database, run));
    if (!exactly) return 'unknown';
    return this.trigger({ repository: run.repository, job: run.job, source: 'dashboard', exactly });
  }

  async tryNow(id: string): Promise<boolean> {
    return (await this.hurry(id))?.state === 'queued';
  }

  cancel(id: string): Promise<boolean> {
    return this.parts.database.transaction(async (sql) => {
      const found = await findRun(sql, id);
      const open = found && (await this.lock(sql, found.repository));
      const run = open?.all.find((each) => each.id === id);
      if (run) await open?.cancel(run);
      return run !== undefined;
    });
  }

  /** `skipped` where the next ticket started nothing, though the one after it may. */
  claim(): Promise<Claim | 'skipped' | 'empty'> {
    const { database, tickets, budgets, now } = this.parts;
    return database.transaction(async (sql) => {
      const ticket = await tickets.take(sql);
      if (!ticket) return 'empty';
      const open = await this.lock(sql, ticket.repository);
      const run = open.all.find((each) => each.ticket === ticket.id);
      if (!run) return 'skipped';
      const { id: runId, repository, job, scope } = run;
      const budget = budgets.get(repository);
      const running = open.all.filter(({ state }) => state === 'running');
      const kept = await open.keptWork(run);
      const left = budget
        ? await allowance(sql, budget, { job, running, hasKeptWork: kept !== undefined }, now())
        : {
            refusal: {
              state: 'failed',
              errorKind: 'setup',
              summary: notConfigured(repository),
            } as const,
          };
      if (left === 'wait') {
        await open.waitForBudget(run);
        return 'skipped';
      }
      if ('refusal' in left) {
        await open.end(run, run.live, left.refusal);
        return 'skipped';
      }
      const pullRequests = await open.start(run, left.usd);
      const work = { runId, repository, job, ...scope, pullRequests, kept, maxCostUsd: left.usd };
      const earlierReport = await findReport(sql, runId);
      return { ticket: ticket.id, work: { ...work, dailyLimit: left.dailyLimit, earlierReport } };
    });
  }

  /** Renews the claim, and stores what the run is doing. */
  async heartbeat({ ticket, work }: Claim, live: Live): Promise<'held' | 'cancelled' | 'lost'> {
    const [row] = await select(
      this.parts.database,
      v.object({ is_cancelled: v.boolean() }),
      `update bugbot.runs set heartbeat_at = clock_timestamp(), live = $3
      where id = $1 and ticket = $2 returning is_cancelled`,
      [work.runId, ticket, JSON.stringify(live)],
    );
    if (!row) return 'lost';
    return row.is_cancelled ? 'cancelled' : 'held';
  }

  /** Does nothing where the claim has passed to another worker. */
  finish({ ticket, work }: Claim, live: Live, end: AttemptEnd): Promise<void> {
    return this.parts.database.transaction(async (sql) => {
      const open = await this.lock(sql, work.repository);
      const run = open.all.find((each) => each.ticket === ticket);
      if (run) await this.settle(open, run, live, end);
    });
  }

  /** Requeues the runs of workers with no heartbeat, by the database's clock: machines' clocks differ. */
  async recover(silentMs: number): Promise<StoredRun[]> {
    const { database } = this.parts;
    const isSilent = `ended_order is null and state = 'running'
      and heartbeat_at <= clock_timestamp() - $1::float8 * interval '1 millisecond'`;
    const recovered: StoredRun[] = [];
    for (const { id, repository } of await selectRuns(database, isSilent, [silentMs])) {
      await database.transaction(async (sql) => {
        const open = await this.lock(sql, repository);
        const [run] = await selectRuns(sql, `${isSilent} and id = $2 for update`, [silentMs, id]);
        if (!run) return;
        await this.settle(open, run, run.live, LOST);
        recovered.push(run);
      });
    }
    return recovered;
  }

  /** Ends the run's back-off if it is queued, and returns it in any state. */
  private hurry(id: string) {
    return this.parts.database.transaction(async (sql) => {
      const found = await findRun(sql, id);
      const open = found && (await this.lock(sql, found.repository));
      const current = await findRun(sql, id);
      if (current?.state === 'queued') await open?.hurry(current);
      return current;
    });
  }

  private store(triggers: readonly DescribedTrigger[]): Promise<TriggerResult[]> {
    const { database, tickets, now } = this.parts;
    return database.transaction((sql) => storeTriggers(sql, tickets, triggers, now()));
  }

  private settle(open: OpenRuns, run: StoredRun, live: Live, end: AttemptEnd): Promise<void> {
    const isDone = end.state !== 'failed' && !end.isModelDown;
    if (run.is_cancelled && !isDone) {
      const { report, subjects, finished = '' } = end;
      const summary = `Cancelled. ${finished}`.trim();
      return open.end(run, live, { state: 'cancelled', summary, report, subjects });
    }
    if (end.cutOff === 'stopped') return open.requeue(run, live, end);
    if (end.cutOff === 'lost') {
      const losses = run.losses + 1;
      if (losses < MAX_LOSSES) return open.requeue({ ...run, losses }, live, end);
      const summary = `Its worker was lost ${losses} times. Check the workers' logs and memory, then run it again.`;
      return open.end(run, live, { ...end, outcome: 'failed', summary });
    }
    if (!end.isModelDown) return open.end(run, live, end);
    if (run.back_offs >= MAX_BACK_OFFS) return open.end(run, live, { ...end, state: 'failed' });
    const delayMs = this.parts.backOffMs * 2 ** Math.min(run.back_offs, MAX_DOUBLINGS);
    return open.requeue({ ...run, back_offs: run.back_offs + 1 }, live, end, delayMs);
  }

  private async lock(sql: Sql, repository: string): Promise<OpenRuns> {
    const { tickets, now } = this.parts;
    return new OpenRuns(sql, tickets, now(), await lockOpenRuns(sql, [repository]));
  }
}

function notConfigured(repository: string): string {
  return `The repository ${repository} is not in this machine's config. Give all machines that share a database the same repositories.`;
}
