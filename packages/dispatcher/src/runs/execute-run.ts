import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { isLocalModel } from '@bugbot/bugbot/internal';
import {
  budgetedUsd,
  BugbotError,
  Interruption,
  messageOf,
  sumUsage,
  type Environment,
  type OnProgress,
  type Report,
  type Usage,
} from '@bugbot/core/internal';
import type { ConfiguredRepository } from '../config/configured-repository.js';
import { servedJob } from '../dispatch.js';
import type { Work } from '../queue/run-store.js';
import { forkRun } from './fork-run.js';
import { packWork, unpackWork } from './kept-work.js';
import { notifyOfFailure } from './notify-of-failure.js';
import type { RunMessage } from './run-messages.js';
import { LEAST_COST_USD } from './run-order.js';
import { resultOf, type AttemptFacts, type RunResult } from './run-result.js';
import { unpackReports } from './stored-reports.js';

const KEEP_FILES_MS = 30 * 86_400_000;
const UNITS = [
  [3600, 'h'],
  [60, 'm'],
] as const;

type Log = (type: 'info' | 'warning', text: string) => void;
type CostLimit = NonNullable<AttemptFacts['spent']> & { usd: number };

/** What a run's process has told so far. */
interface Heard {
  reports: Report[];
  usage: Usage;
  isFinished: boolean;
}

export interface RunSettings {
  runCommand: readonly [string, ...string[]];
  config: string | undefined;
  stateDir: string;
  now: () => Date;
  onProgress: OnProgress;
}

/** Updates the mirror and runs the job in a process of its own. A failure is its result. */
export async function executeRun(
  run: Work,
  repository: ConfiguredRepository,
  settings: RunSettings,
): Promise<RunResult> {
  const job = servedJob(run.job);
  const log: Log = (type, text) => {
    settings.onProgress({ type, message: `${repository.name} ${job.name}: ${text}` });
  };
  const timeout = new AbortController();
  const timer = setTimeout(() => {
    timeout.abort(new Interruption(timeLimitReason(repository, job.name)));
  }, repository.config.jobs[job.name]?.timeout);
  const signal = AbortSignal.any([run.signal, timeout.signal]);
  const heard: Heard = { reports: [], usage: sumUsage([]), isFinished: false };
  const { length: steps } = job.steps(run);
  const runs = path.join(settings.stateDir, 'runs');
  const out = path.join(runs, run.runId);
  let limit: CostLimit | undefined;
  let failure: Report['error'];
  try {
    log('info', 'started.');
    await removeOldFiles(runs, settings.now());
    const options = repository.options(job.name, await repository.updateMirror(signal));
    run.onUpdate({ model: options.model ?? options.agent, isLocalModel: isLocalModel(options) });
    if (run.maxCostUsd < options.maxCost) {
      const most = run.maxCostUsd.toFixed(2);
      log('info', `may spend $${most}, by its daily-budget and the operator's max-cost.`);
    }
    limit = costLimit(run, options.maxCost);
    const { whole, issues, named, pullRequests } = run;
    const earlier = run.kept ? await unpackWork(run.kept, out) : [];
    const order = {
      ...{ job: job.name, whole, issues, named, pullRequests, earlier },
      repo: repository.mirror.dir,
      config: settings.config,
      options: repository.given(job.name),
      out,
      maxCostUsd: limit.usd,
      costLimitReason: limit.daily || steps > 1 ? limit.reason : undefined,
    };
    const end = await forkRun(settings.runCommand, {
      ...{ order, env: repository.env, signal },
      onMessage: (message) => hear(message, heard, run, log),
    });
    failure = { kind: 'bug', message: `The run's process ended with no report: ${end}` };
  } catch (error) {
    failure = {
      kind: error instanceof BugbotError ? error.kind : 'bug',
      message: messageOf(error),
    };
    await notifyOfFailure(repository, job.name, failure, { ...settings, signal, log });
  } finally {
    clearTimeout(timer);
  }
  if (signal.aborted) failure = { kind: 'interrupted', message: messageOf(signal.reason) };

  const spentUsd = budgetedUsd(heard.usage);
  const isSpent = limit && heard.isFinished && spentUsd + LEAST_COST_USD >= limit.usd;
  const result = resultOf(job, {
    reports: heard.reports,
    earlier: unpackReports(run.earlierReport),
    stepsLeft: steps - heard.reports.length,
    failure: heard.isFinished ? null : failure,
    isTimedOut: timeout.signal.aborted,
    spent: isSpent ? limit : null,
  });
  // The reports of kept work hold what earlier attempts have been booked for.
  if (run.kept) result.usage = heard.usage;
  if (result.isModelDown && heard.isFinished) result.kept = await packWork(heard.reports, out);
  if (result.state === 'failed' && namesMissingSecret(result.summary, repository.env)) {
    result.summary += " A run has only the variables under secrets in serve's config.";
  }
  log(result.state === 'done' ? 'info' : 'warning', result.summary);
  return result;
}

function hear(message: RunMessage, heard: Heard, run: Work, log: Log): void {
  if (message.type === 'warning') log('warning', message.message);
  else if (message.type === 'report') heard.reports[message.step] = message.report;
  else if (message.type === 'finished') heard.isFinished = true;
  else {
    const { type, ...live } = message;
    heard.usage = live.usage;
    run.onUpdate(live);
  }
}

/** The lower of what is left of the day's budget and `max-cost`. In a tie, raising the latter would not help. */
function costLimit({ maxCostUsd, dailyLimit }: Work, maxCost: number): CostLimit {
  const usd = Math.min(maxCost, maxCostUsd);
  if (dailyLimit && maxCostUsd <= maxCost) {
    return { usd, reason: dailyLimit.reason, daily: dailyLimit.budget };
  }
  const reason = `The run has reached its max-cost of $${usd}; raise it to get further.`;
  return { usd, reason, daily: null };
}

function timeLimitReason({ name, config }: ConfiguredRepository, job: string): string {
  const seconds = (config.jobs[job]?.timeout ?? 0) / 1000;
  const [size, unit] = UNITS.find(([each]) => seconds % each === 0) ?? [1, 's'];
  return `The run reached its time limit of ${seconds / size}${unit}. Raise jobs.${job}.timeout of ${name} in serve's config.`;
}

/** The operator may well have set it, but for the dispatcher alone. */
function namesMissingSecret(summary: string, env: Environment): boolean {
  const names = summary.match(/\b[A-Z_]+_(KEY|TOKEN)\b/g) ?? [];
  return names.length > 0 && names.every((name) => !env[name]);
}

async function removeOldFiles(runs: string, now: Date): Promise<void> {
  await mkdir(runs, { recursive: true });
  for (const name of await readdir(runs)) {
    const folder = path.join(runs, name);
    // Another run may be removing it too.
    const changed = (await stat(folder).catch(() => null))?.mtimeMs ?? Infinity;
    if (now.getTime() - changed > KEEP_FILES_MS) await rm(folder, { recursive: true, force: true });
  }
}
