import { randomUUID } from 'node:crypto';
import { sumUsage } from '@bugbot/core/internal';
import * as v from 'valibot';
import type { Run } from '../dispatch.js';
import { recordEffort } from '../overview/efforts.js';
import { NamedPullSchema } from '../runs/run-messages.js';
import type { RunResult } from '../runs/run-result.js';
import { joinSubjects } from '../subjects.js';
import { recordSpend } from './budget.js';
import { select, type Sql } from './database.js';
import {
  foldScopes,
  json,
  selectRuns,
  withoutNul,
  type Live,
  type StoredRun,
} from './stored-run.js';
import type { Tickets } from './tickets.js';

const MAX_REPORT_BYTES = 2_000_000;
const MAX_SUMMARY = 1000;

/** What an attempt leaves, also one that is not the last. */
type Leavings = Pick<RunResult, 'summary' | 'subjects' | 'kept'> & { report?: unknown };

export interface Ending
  extends Leavings, Pick<RunResult, 'outcome' | 'errorKind' | 'reachedModel' | 'spentBudget'> {
  state: Exclude<Run['state'], 'queued' | 'running'>;
}

/**
 * One repository's queued and running runs, locked for one transaction and one change. The runs of
 * a job go in the order of their queueing, so only its oldest has a ticket. One that waits for the
 * budget has none either, until another run stops.
 */
export class OpenRuns {
  constructor(
    private readonly sql: Sql,
    private readonly tickets: Tickets,
    private readonly now: Date,
    /** From `lockOpenRuns`. */
    readonly all: StoredRun[],
  ) {}

  /** Returns the run's pull requests. */
  async start({ id }: StoredRun, reservedUsd: number) {
    await this.sql.executeSql(
      `update bugbot.runs set state = 'running', started_at = $2, not_before = null, summary = null,
      heartbeat_at = clock_timestamp(), reserved_usd = $3 where id = $1`,
      [id, this.now, reservedUsd],
    );
    return this.pullRequestsOf(id);
  }

  private async pullRequestsOf(id: string) {
    const rows = await select(
      this.sql,
      v.object({ request: json(NamedPullSchema) }),
      'select request from bugbot.pull_requests where run_id = $1 order by arrival',
      [id],
    );
    return rows.map(({ request }) => request);
  }

  /** What an earlier attempt has paid for and could not publish. */
  async keptWork({ id }: StoredRun): Promise<string | undefined> {
    const text = 'select work from bugbot.kept_work where run_id = $1';
    return (await select(this.sql, v.object({ work: v.string() }), text, [id]))[0]?.work;
  }

  /** Ends the back-off that a queued run is in, or waits behind. */
  async hurry({ job }: StoredRun): Promise<void> {
    const first = this.all.find((run) => run.job === job);
    if (first?.not_before) await this.release(first);
  }

  async waitForBudget({ id }: StoredRun): Promise<void> {
    await this.update(id, { ticket: null, not_before: null });
  }

  /** A running run is ended by its worker, once that has stopped it. */
  async cancel(run: StoredRun): Promise<void> {
    if (run.state === 'running') await this.update(run.id, { is_cancelled: true });
    else await this.end(run, run.live, { state: 'cancelled', summary: 'Cancelled.' });
  }

  async end(run: StoredRun, live: Live, ending: Ending): Promise<void> {
    const { state, summary, outcome = state, errorKind = null, spentBudget } = ending;
    await this.closeAttempt(run, live);
    await this.keepReport(run, ending.report);
    const numbers = (await this.pullRequestsOf(run.id)).map(({ number }) => number);
    const asked = { ...run.scope, pullRequests: [...new Set(numbers)] };
    await this.update(run.id, {
      asked: JSON.stringify(asked),
      outcome,
      error_kind: errorKind,
      reached_model: ending.reachedModel ?? false,
      spent_budget: spentBudget ? JSON.stringify(spentBudget) : null,
      subjects: JSON.stringify(joinSubjects(ending.subjects, run.subjects)),
    });
    await this.sql.executeSql(
      `with ended as (
        update bugbot.runs set state = $2, summary = $3, ended_at = $4, not_before = null,
        ticket = null, scope = '{"whole":false,"issues":[]}',
        ended_order = nextval('bugbot.run_order') where id = $1
      ), done_with as (delete from bugbot.pull_requests where run_id = $1),
      published as (delete from bugbot.kept_work where run_id = $1)
      insert into bugbot.totals as t values ($5, $2, 1)
      on conflict (job, state) do update set count = t.count + 1`,
      [run.id, state, boundedSummary(summary), this.now, run.job],
    );
    await recordEffort(this.sql, run.id);
    await this.releaseOthers(run);
    const [first, next] = this.all.filter(({ job }) => job === run.job);
    if (next && first?.id === run.id) await this.release(next);
  }

  /**
   * Puts a running run back, and folds into it the one of its lane that was waiting behind it. With
   * `kept` work it gets a lane of its own, since that work is for exactly what it was asked.
   */
  async requeue(
    run: StoredRun,
    live: Live,
    { summary, report, subjects, kept }: Leavings,
    backOffMs = 0,
  ): Promise<void> {
    await this.closeAttempt(run, live);
    await this.keepReport(run, report);
    if (kept) {
      await this.sql.executeSql(
        'insert into bugbot.kept_work values ($1, $2) on conflict (run_id) do update set work = $2',
        [run.id, kept],
      );
    }
    const lane = kept ? run.id : run.lane;
    const next = this.all.find(
      (one) => one.job === run.job && one.lane === lane && one.state === 'queued',
    );
    if (next) {
      await this.sql.executeSql(
        `insert into bugbot.pull_requests
        select $1, request, arrival from bugbot.pull_requests where run_id = $2
        on conflict do nothing`,
        [run.id, next.id],
      );
      await this.sql.executeSql('delete from bugbot.runs where id = $1', [next.id]);
    }
    await this.update(run.id, {
      state: 'queued',
      lane,
      started_at: null,
      summary: backOffMs > 0 ? boundedSummary(summary) : null,
      subjects: JSON.stringify(joinSubjects(subjects, run.subjects, next?.subjects)),
      losses: run.losses,
      back_offs: run.back_offs,
      scope: JSON.stringify(next ? foldScopes(run.scope, next.scope) : run.scope),
    });
    await this.releaseOthers(run);
    await this.release(run, backOffMs);
  }

  /** The budget that `stopped` had reserved is free, so the runs that waited for it try again. */
  private async releaseOthers(stopped: StoredRun): Promise<void> {
    if (stopped.state !== 'running') return;
    for (const run of this.all) {
      const isFirst = this.all.find(({ job }) => job === run.job) === run;
      if (isFirst && !run.ticket) await this.release(run);
    }
  }

  /** An attempt with no report leaves that of the one before. */
  private async keepReport({ id }: StoredRun, report: unknown): Promise<void> {
    if (report === undefined || report === null) return;
    await this.sql.executeSql(
      `insert into bugbot.reports values ($1, $2, $3)
      on conflict (run_id) do update set saved_at = $2, report = $3`,
      [id, this.now, boundedReport(report)],
    );
  }

  private async closeAttempt(run: StoredRun, live: Live): Promise<void> {
    if (run.state !== 'running') return;
    await recordSpend(this.sql, run.repository, live, this.now);
    await this.update(run.id, {
      earlier_usage: JSON.stringify(sumUsage([run.earlier_usage, live.usage])),
      live: JSON.stringify({ ...live, usage: sumUsage([]), tasks: [], progress: null }),
    });
  }

  /** An earlier ticket of the run is void from here on. */
  private async release({ id, repository }: StoredRun, delayMs = 0): Promise<void> {
    const ticket = randomUUID();
    await this.tickets.issue(this.sql, [{ id: ticket, runId: id, repository }], delayMs);
    await this.update(id, {
      ticket,
      not_before: delayMs > 0 ? new Date(this.now.getTime() + delayMs) : null,
    });
  }

  private async update(id: string, columns: Partial<Record<keyof StoredRun, unknown>>) {
    const assignments = Object.keys(columns).map((name, index) => `${name} = $${index + 2}`);
    const text = `update bugbot.runs set ${assignments.join(', ')} where id = $1`;
    await this.sql.executeSql(text, [id, ...Object.values(columns)]);
  }
}

/** The locks are taken in one order, so that two transactions cannot wait for each other. */
export async function lockOpenRuns(sql: Sql, repositories: string[]): Promise<StoredRun[]> {
  await sql.executeSql(
    `select pg_advisory_xact_lock(hashtext('bugbot.runs'), key)
    from (select distinct hashtext(unnest($1::text[])) as key order by key) as keys`,
    [repositories],
  );
  return selectRuns(
    sql,
    'repository = any($1::text[]) and ended_order is null order by queued_order',
    [repositories],
  );
}

function boundedSummary(summary: string): string {
  return withoutNul(summary.slice(0, MAX_SUMMARY));
}

/** Whatever a job has put under the name `details` goes first. */
function boundedReport(report: unknown): string {
  const withoutDetails = (key: string, value: unknown) => (key === 'details' ? null : value);
  for (const replacer of [undefined, withoutDetails]) {
    const text = JSON.stringify(report, replacer);
    if (Buffer.byteLength(text) <= MAX_REPORT_BYTES) return text;
  }
  return JSON.stringify({ omitted: `The report was over ${MAX_REPORT_BYTES / 1e6} MB.` });
}
