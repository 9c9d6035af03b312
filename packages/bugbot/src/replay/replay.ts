import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import type { Agent } from '@bugbot/agent-adapters';
import type { Options } from '@bugbot/config';
import { bareReport, BugbotError, OutFolder, sumUsage, type Usage } from '@bugbot/core/internal';
import { findCases, runReplay, type ReplayModel, type ReplayReport } from '@bugbot/fix/internal';
import type { Budget } from '@bugbot/sandbox';
import { fixSettings } from '../fix/fix.js';
import { findHosting } from '../hosts/hosting.js';
import { localBase } from '../job/base.js';
import { workingCopyConfig } from '../job/config-files.js';
import { withJob, type JobContext } from '../job/job-context.js';
import type { JobRequest } from '../job/job-request.js';
import { openOut } from '../job/open-out.js';
import { passedSecrets } from '../job/passed-secrets.js';
import { stateFolder } from '../job/state-folder.js';
import { cliAgent } from '../models/cli-agent.js';
import { createBudget } from '../models/create-budget.js';
import { sentrySource } from '../sentry/sentry-source.js';
import { ownVersion } from './own-version.js';
import { Parents } from './parents.js';
import { modelChoices, resultSettings } from './replay-models.js';

export interface ReplayRequest extends JobRequest {
  /** The fixes to replay, in place of those that it finds. */
  commits?: string[];
  /** The models to compare, in place of the option `model`. `codex:NAME` also picks the agent. */
  models?: string[];
  /** The team's own patch stands in for an agent's. */
  knownFix?: boolean;
  /** Saved results are replaced, not reused. */
  fresh?: boolean;
}

/** Tries bugbot on crashes that are already fixed. It never rejects: a failure is the report's `error`. */
export function replay(request: ReplayRequest): Promise<ReplayReport> {
  const nothing = { out: null, bugbotVersion: ownVersion(), knownFix: request.knownFix ?? false };
  const empty = { crashes: [], totals: [], passedOver: [], notes: [] };
  return withJob(
    request,
    (job) => findAndReplay(job, request),
    (error) => ({ ...bareReport('replay', error), ...nothing, ...empty }),
  );
}

async function findAndReplay(job: JobContext, request: ReplayRequest): Promise<ReplayReport> {
  const { commits = [], knownFix = false, fresh = false } = request;
  if (knownFix && request.models?.length) {
    throw new BugbotError('setup', 'known-fix asks no model. Leave out either it or model.');
  }
  const options = job.optionsWith(await workingCopyConfig(job.repository));
  job.secrets.push(...passedSecrets(job, options));
  const charges: Usage[] = [];
  const onUsage = (usage: Usage) => {
    charges.push(usage);
    job.onUsage?.(usage);
  };
  const budget = createBudget(options, 1, { ...job, onUsage });
  // Before the search, which takes minutes, so that a missing key is told at once.
  const choices = knownFix
    ? [{ name: 'known-fix', options, agent: null }]
    : modelChoices(job, options, request.models ?? []).map((choice) => ({
        ...choice,
        agent: replayAgent(job, choice.options, budget),
      }));

  const hosting = await findHosting(job);
  const { commit: head } = await localBase(job.repository, hosting.remote, options.baseBranch);
  const state = await stateFolder(job, 'replay');
  const results = await openResults(job, state);
  const out = await openOut(job);
  const parents = new Parents(job, options, out);
  const hasSentry = Boolean(job.credentials.sentryToken && options.sentryOrg);
  const found = await findCases(
    { ...job, out, settings: fixSettings(options, 0, false) },
    {
      head,
      commits,
      limit: options.maxIssues,
      source: hasSentry ? sentrySource(job, options, hosting, []) : null,
      parents,
      memory: path.join(state, 'commits', ownVersion()),
      fresh,
    },
  );

  const models = choices.map(({ name, agent, options: own }): ReplayModel => ({
    name,
    agent,
    settings: resultSettings(own, { knownFix }),
    async tryCase(one, parts) {
      charges.length = 0;
      const result = await parents.replay(one, { ...parts, model: name, budget });
      // The budget's total has no cost once any one model's price is unknown.
      return { ...result, usage: sumUsage(charges) };
    },
  }));
  return runReplay(
    { ...job, out, budget },
    {
      found,
      models,
      results,
      fresh,
      bugbotVersion: ownVersion(),
      maxCostUsd: options.maxCost,
      release: (one) => parents.release(one),
    },
  );
}

function replayAgent(job: JobContext, options: Options, budget: Budget): Agent {
  try {
    return cliAgent(job, options, budget);
  } catch (cause) {
    if (!(cause instanceof BugbotError)) throw cause;
    const message = `${cause.message} replay --known-fix needs no model.`;
    throw new BugbotError(cause.kind, message, { cause });
  }
}

/** Only the user may read them: they hold the repository's code. */
async function openResults({ secrets }: JobContext, state: string): Promise<OutFolder> {
  const dir = path.join(state, 'results');
  try {
    await mkdir(dir, { recursive: true, mode: 0o700 });
  } catch (cause) {
    const message = `Results cannot be saved in ${dir}. Name a folder that you can write to with state-dir.`;
    throw new BugbotError('setup', message, { cause });
  }
  return OutFolder.open(dir, secrets);
}
