import { ERROR_KINDS, sumUsage, UsageSchema } from '@bugbot/core/internal';
import * as v from 'valibot';
import { JOB_KINDS, MAX_RUN_ISSUES, RUN_STATES, TRIGGER_SOURCES, type Run } from '../dispatch.js';
import {
  RUN_OUTCOMES,
  RunProgressSchema,
  SpentBudgetSchema,
  RunSubjectSchema,
} from '../run-outcome.js';
import { RunningTaskSchema } from '../runs/run-messages.js';
import { select, type Sql } from './database.js';

const SUBJECTS_SHOWN = 20;

const RunScopeSchema = v.object({
  whole: v.boolean(),
  issues: v.array(v.string()),
  named: v.optional(v.array(v.string()), []),
});
const AskedSchema = v.object({ ...RunScopeSchema.entries, pullRequests: v.array(v.number()) });

type RunScope = v.InferOutput<typeof RunScopeSchema>;

const LiveSchema = v.object({
  model: v.nullable(v.string()),
  isLocalModel: v.boolean(),
  usage: UsageSchema,
  tasks: v.array(RunningTaskSchema),
  progress: v.optional(v.nullable(RunProgressSchema), null),
});

/** What the current attempt has reported so far. */
export type Live = v.InferOutput<typeof LiveSchema>;

export const NOT_STARTED: Live = {
  model: null,
  isLocalModel: false,
  usage: sumUsage([]),
  tasks: [],
  progress: null,
};

export function json<T>(schema: v.GenericSchema<unknown, T>) {
  return v.pipe(v.string(), v.parseJson(), schema);
}

const StoredRunSchema = v.object({
  id: v.string(),
  repository: v.string(),
  job: v.picklist(JOB_KINDS),
  source: v.picklist(TRIGGER_SOURCES),
  state: v.picklist(RUN_STATES),
  queued_at: v.date(),
  not_before: v.nullable(v.date()),
  started_at: v.nullable(v.date()),
  ended_at: v.nullable(v.date()),
  ticket: v.nullable(v.string()),
  is_cancelled: v.boolean(),
  losses: v.number(),
  back_offs: v.number(),
  reserved_usd: v.number(),
  scope: json(RunScopeSchema),
  /** Only runs of one lane fold together. Triggers by programs share the empty one. */
  lane: v.string(),
  /** Set when it ends. */
  asked: v.nullable(json(AskedSchema)),
  live: v.nullable(json(LiveSchema), JSON.stringify(NOT_STARTED)),
  earlier_usage: v.nullable(json(UsageSchema), JSON.stringify(NOT_STARTED.usage)),
  summary: v.nullable(v.string()),
  outcome: v.nullable(v.picklist(RUN_OUTCOMES)),
  error_kind: v.nullable(v.picklist(ERROR_KINDS)),
  reached_model: v.boolean(),
  spent_budget: v.nullable(json(SpentBudgetSchema)),
  subjects: v.nullable(json(v.array(RunSubjectSchema)), '[]'),
});

export type StoredRun = v.InferOutput<typeof StoredRunSchema>;

export function selectRuns(sql: Sql, where: string, values: unknown[] = []): Promise<StoredRun[]> {
  return select(sql, StoredRunSchema, `select * from bugbot.runs where ${where}`, values);
}

/** Ids come from URLs, and PostgreSQL takes a NUL for an error. */
export async function findRun(sql: Sql, id: string): Promise<StoredRun | undefined> {
  return (await selectRuns(sql, 'id = $1', [withoutNul(id)]))[0];
}

/** Null where the run has none, or has it no longer. */
export async function findReport(sql: Sql, runId: string): Promise<unknown> {
  const text = 'select report from bugbot.reports where run_id = $1';
  const [row] = await select(sql, v.object({ report: json(v.unknown()) }), text, [runId]);
  return row?.report ?? null;
}

export function withoutNul(text: string): string {
  return text.replaceAll('\0', '\uFFFD');
}

export function foldScopes(first: RunScope, second: RunScope): RunScope {
  const issues = [...new Set([...first.issues, ...second.issues])];
  return {
    whole: first.whole || second.whole || issues.length > MAX_RUN_ISSUES,
    issues: issues.slice(0, MAX_RUN_ISSUES),
    named: [...new Set([...first.named, ...second.named])],
  };
}

export function toRun(stored: StoredRun): Run {
  const { id, repository, job, source, state, summary, live } = stored;
  return {
    ...{ id, repository, job, source, state, summary, ...live },
    outcome: stored.outcome,
    errorKind: stored.error_kind,
    spentBudget: stored.spent_budget,
    subjects: stored.subjects.slice(0, SUBJECTS_SHOWN),
    moreSubjects: Math.max(0, stored.subjects.length - SUBJECTS_SHOWN),
    queuedAt: stored.queued_at.toISOString(),
    notBefore: stored.not_before?.toISOString() ?? null,
    waitsFor: null,
    startedAt: stored.started_at?.toISOString() ?? null,
    endedAt: stored.ended_at?.toISOString() ?? null,
    usage: sumUsage([stored.earlier_usage, live.usage]),
  };
}
