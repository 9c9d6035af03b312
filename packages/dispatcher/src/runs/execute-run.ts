import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { isLocalModel } from '@bugbot/bugbot/internal';
import {
  BugbotError,
  messageOf,
  oneLine,
  sumUsage,
  type Environment,
  type OnProgress,
} from '@bugbot/core/internal';
import type { ConfiguredRepository } from '../config/configured-repository.js';
import type { Work } from '../queue/run-store.js';
import type { RunMessage, RunResult } from './run-messages.js';
import { forkRun } from './fork-run.js';

const KEEP_FILES_MS = 30 * 86_400_000;

export interface RunSettings {
  runCommand: readonly [string, ...string[]];
  config: string | undefined;
  stateDir: string;
  now: () => Date;
  onProgress: OnProgress;
  saveFixStates: (states: Record<string, number>) => Promise<void>;
}

/** Updates the mirror and runs the job in a process of its own. It never rejects. */
export async function executeRun(
  run: Work,
  repository: ConfiguredRepository,
  settings: RunSettings,
): Promise<RunResult> {
  const { job, whole, issues, named, pullRequests, kept } = run;
  const timeout = AbortSignal.timeout(repository.config.jobs[job]?.timeout ?? 0);
  const signal = AbortSignal.any([run.signal, timeout]);
  const log = (type: 'info' | 'warning', text: string) => {
    settings.onProgress({ type, message: `${repository.name} ${job}: ${text}` });
  };
  const heard: { result?: RunResult; states?: Record<string, number> } = {};
  let usage = sumUsage([]);
  let failure: string;
  let isOutage = false;
  try {
    log('info', 'started.');
    const runs = path.join(settings.stateDir, 'runs');
    await removeOldFiles(runs, settings.now());
    const options = repository.options(job, await repository.updateMirror(signal));
    run.onUpdate({ model: options.model ?? options.agent, isLocalModel: isLocalModel(options) });
    if (run.maxCostUsd < options.maxCost) {
      const most = run.maxCostUsd.toFixed(2);
      log('info', `may spend $${most}, by its daily-budget and the operator's max-cost.`);
    }
    const order = {
      ...{ job, whole, issues, named, pullRequests, kept },
      repo: repository.mirror.dir,
      config: settings.config,
      options: repository.given(job),
      out: path.join(runs, run.runId),
      maxCostUsd: Math.min(options.maxCost, run.maxCostUsd),
    };
    const onMessage = (message: RunMessage) => {
      if (message.type === 'warning') log('warning', message.message);
      else if (message.type === 'result') heard.result = message.result;
      else if (message.type === 'fix-states') heard.states = message.states;
      else {
        const { type, ...live } = message;
        usage = live.usage;
        run.onUpdate(live);
      }
    };
    const end = await forkRun(settings.runCommand, {
      order,
      env: repository.env,
      signal,
      onMessage,
    });
    failure = `The run's process ended with no report: ${end}`;
    if (heard.states) await settings.saveFixStates(heard.states);
  } catch (error) {
    failure = messageOf(error);
    isOutage = error instanceof BugbotError && error.kind === 'provider';
  }
  const result = heard.result ?? {
    state: 'failed',
    summary: oneLine(failure, 800),
    report: null,
    usage,
    isModelDown: isOutage,
  };
  if (timeout.aborted && result.state === 'failed') {
    result.summary = "The run reached its time limit. Raise the job's timeout in the config.";
    result.isModelDown = false;
  } else if (run.signal.aborted && result.state === 'failed') {
    result.summary = messageOf(run.signal.reason);
  } else if (result.state === 'failed' && namesMissingSecret(result.summary, repository.env)) {
    result.summary += " A run has only the variables under secrets in serve's config.";
  }
  log(result.state === 'done' ? 'info' : 'warning', result.summary);
  return result;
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
