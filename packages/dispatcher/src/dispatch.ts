import { JOBS, type Job } from '@bugbot/bugbot/internal';
import type { ErrorKind, Usage } from '@bugbot/core/internal';
import { HOSTS } from '@bugbot/git-publisher/internal';
import type { Attention, Overview, PeriodDays } from './overview.js';
import type { RunOutcome, RunProgress, RunSubject, SpentBudget } from './run-outcome.js';
import type { Wait } from './wait.js';

export type ServedJob = NonNullable<Job['serve']> & { name: string };

/** The jobs that `serve` can run. */
export const SERVED_JOBS: ServedJob[] = JOBS.flatMap(({ name, serve }) =>
  serve ? { name, ...serve } : [],
);

export function servedJob(name: string): ServedJob {
  const job = SERVED_JOBS.find((one) => one.name === name);
  if (!job) throw new Error(`serve has no job named ${name}.`);
  return job;
}

/** The names of those that cron, polling, a watched folder and the dashboard can start. */
export const SCHEDULABLE_JOBS = SERVED_JOBS.flatMap((job) => (job.isSchedulable ? job.name : []));
/** The names of those whose runs and cost count towards the totals of fixes. */
export const FIXING_JOBS = SERVED_JOBS.flatMap((job) => (job.fixWork ? job.name : []));
export const JOB_KINDS = SERVED_JOBS.map(({ name }) => name);

/** Each has a route, and a secret under `webhooks` in the config. */
export const WEBHOOK_SENDERS = ['sentry', ...HOSTS.map(({ webhook }) => webhook.name), 'azure'];
export const TRIGGER_SOURCES = ['cron', 'poll', 'folder', 'dashboard', ...WEBHOOK_SENDERS];

export const RUN_STATES = [
  'queued',
  'running',
  'done',
  'failed',
  'cancelled',
  'over-budget',
] as const;

/** The most that one run is asked for by name. */
export const MAX_RUN_ISSUES = 100;

/** What a run is for. */
export interface Asked {
  /** Whatever the job finds to do. */
  whole: boolean;
  /** Named by a program, so the usual rules choose among them. */
  issues: string[];
  /** The issues that a person named. */
  named: string[];
  pullRequests: number[];
}

/** A reason to run a job. */
export interface Trigger {
  /** Its name in the operator's config. */
  repository: string;
  job: string;
  /** One of `TRIGGER_SOURCES`. */
  source: string;
  /** For a fix: the Sentry issue's numeric id. */
  issue?: string;
  /** That issue's short id, where the sender tells it. It is only shown. */
  shortId?: string | undefined;
  /** For a review or a follow-up: the pull request, and the part of the host's payload that the job reads. */
  pullRequest?: { number: number; event?: unknown };
  /** In place of those two. It gets a run of its own, which only the same request folds into. */
  exactly?: Asked;
  /** A digest of a webhook's body. A trigger whose delivery was seen before does nothing. */
  delivery?: string;
}

export type TriggerResult = 'queued' | 'folded' | 'repeated';

/** What the web side may know of a configured repository. */
export interface ServedRepository {
  name: string;
  cloneUrl: string;
  /** Null where its host is unknown. Such as `GitHub`, `github.com` and `acme/shop`. */
  hosted: { hostName: string; server: string; path: string } | null;
  /** Null for the default branch. */
  branch: string | null;
  jobs: string[];
  /** A webhook's project is matched with these: a slug or a numeric id. */
  ownsSentryProject(project: string): Promise<boolean>;
  /** From `12`, `#12`, `!12` or a URL. Throws where that is no pull request of this repository. */
  pullNumberOf(given: string): number;
}

/** Times are ISO 8601. Its text is not trusted. */
export interface Run {
  id: string;
  repository: string;
  job: string;
  source: Trigger['source'];
  state: (typeof RUN_STATES)[number];
  /** Null until it has ended. */
  outcome: RunOutcome | null;
  /** Who must act on its error. `setup` and `access` mean a broken set-up. */
  errorKind: ErrorKind | null;
  /** For a run that is over budget. */
  spentBudget: SpentBudget | null;
  /** The first 20, as far as they are known. */
  subjects: RunSubject[];
  moreSubjects: number;
  /** While a scan or a review reads. */
  progress: RunProgress | null;
  queuedAt: string;
  /** For a queued run that is backing off. */
  notBefore: string | null;
  /** Null unless it is queued. */
  waitsFor: Wait | null;
  startedAt: string | null;
  endedAt: string | null;
  model: string | null;
  isLocalModel: boolean;
  /** So far. */
  usage: Usage;
  /** While it runs: each issue or group of files that is being worked on. */
  tasks: { task: string; title: string; phase: string }[];
  /** One line on its result or its error, or on why it is backing off. */
  summary: string | null;
}

export interface Statistics {
  /** The last 30 days in UTC, oldest first, with none left out. */
  days: { day: string; cloudCostUsd: number; cloudTokens: number; localTokens: number }[];
  /** Of the last 90 days, over all repositories. Each count is a subset of the one before. */
  fixes: { opened: number; merged: number; held: number };
  /** All runs that have ended. */
  runs: { job: string; state: Run['state']; count: number }[];
}

/** The dashboard's logins, on all machines. */
export interface Logins {
  start(key: string, until: Date): Promise<void>;
  isOpen(key: string): Promise<boolean>;
  end(key: string): Promise<void>;
}

/** The queue and its history, as the webhooks and the dashboard use them. */
export interface Dispatch {
  readonly repositories: readonly ServedRepository[];
  readonly logins: Logins;
  /** Resolves once the trigger is stored. One for a job that is queued already folds into that run. */
  trigger(trigger: Trigger): Promise<TriggerResult>;
  /**
   * Queues what an ended run was for, or ends the back-off of a queued one. `unknown` where there is
   * no such run, or what it was for is not on record.
   */
  again(id: string): Promise<TriggerResult | 'running' | 'unknown'>;
  /** Ends a back-off, and never queues a run. False where the run is not queued. */
  tryNow(id: string): Promise<boolean>;
  /** False where the run is unknown, or has ended. */
  cancel(id: string): Promise<boolean>;
  /** On all machines, for one repository or all. `queued` holds the first 100, of `queueLength`. */
  status(repository?: string): Promise<{ running: Run[]; queued: Run[]; queueLength: number }>;
  /** Ended runs, newest first. `before` is the id of the last run of the page before. */
  history(query: { repository?: string; before?: string; limit: number }): Promise<Run[]>;
  /** `report` is the job's own, as in `report.json`. */
  run(id: string): Promise<{ run: Run; report: unknown } | null>;
  statistics(): Promise<Statistics>;
  /** Null stands for all repositories. */
  attention(repository: string | null): Promise<Attention>;
  overview(repository: string | null, days: PeriodDays): Promise<Overview>;
}
