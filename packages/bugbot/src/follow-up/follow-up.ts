import type { Agent } from '@bugbot/agent-adapters';
import type { Options } from '@bugbot/config';
import { bareReport, BugbotError, messageOf } from '@bugbot/core/internal';
import {
  readFollowUpPlan,
  runFollowUp,
  type FollowUpParts,
  type FollowUpPlan,
  type FollowUpReport,
  type IssueSource,
} from '@bugbot/fix/internal';
import type { CodeHost } from '@bugbot/git-publisher';
import { stagesOf } from '../fix/fix-parts.js';
import { reviewedTarget } from '../fix/fix-target.js';
import { fixSettings } from '../fix/fix.js';
import { testEnvironment } from '../fix/test-environment.js';
import { connectHost, findHosting, hostJob, type Hosting } from '../hosts/hosting.js';
import { pullNumberOf } from '../hosts/pull-number.js';
import { committedConfig } from '../job/config-files.js';
import { withJob, type JobContext } from '../job/job-context.js';
import type { JobRequest } from '../job/job-request.js';
import { openOut } from '../job/open-out.js';
import { passedSecrets } from '../job/passed-secrets.js';
import { cliAgent } from '../models/cli-agent.js';
import { createBudget } from '../models/create-budget.js';
import { notify } from '../notify/notify.js';
import { sentrySource } from '../sentry/sentry-source.js';
import { followUpAccount } from './follow-up-account.js';

export interface FollowUpRequest extends JobRequest {
  /** Numbers or URLs. Default: those that `event` is about, or else all of bugbot's open ones. */
  pullRequests?: (number | string)[];
  /** The payload of a webhook or a CI event: a comment, a review or a workflow run. */
  event?: unknown;
  /** Your own parts, in place of those that the options describe. */
  parts?: { source?: IssueSource; agent?: Agent };
}

/** Looks after bugbot's open pull requests. It never rejects: a failure is the report's `error`. */
export async function followUp(request: FollowUpRequest): Promise<FollowUpReport> {
  const report = await withJob<FollowUpReport>(
    request,
    (job) => runJob(job, request),
    (error) => ({ ...bareReport('follow-up', error), out: null, dryRun: false, pullRequests: [] }),
  );
  const { job, error, dryRun } = report;
  const { hadWork } = followUpAccount(report);
  // A program gives numbers.
  const isAskedFor = request.pullRequests?.some((given) => typeof given === 'string') ?? false;
  const setUp = { job, error, hadWork, isAskedFor };
  await notify(request, () => ({ setUp, dryRun, mayPush: true }));
  return report;
}

async function runJob(job: JobContext, request: FollowUpRequest): Promise<FollowUpReport> {
  const operator = job.optionsWith(null);
  if (operator.group) {
    throw new BugbotError(
      'setup',
      'follow-up solves all its pull requests in one job. Leave group out.',
    );
  }
  const stages = stagesOf(operator);
  const solves = stages.has('solve');
  const hosting = await findHosting(job);
  // The solve stage alone holds no token.
  const host = stages.has('plan') || stages.has('publish') ? connectHost(job, hosting) : null;
  const out = await openOut(job);
  const earlier = stages.has('plan') ? null : await readFollowUpPlan(out);
  // The plan has passed through machines that ran untrusted code, so it decides no option of a writer.
  const { options, commit } = host
    ? await trustedOptions(job, host)
    : await plannedOptions(job, hosting, earlier?.configCommit ?? 'HEAD');
  if (earlier) await fetchPulls(job, hosting, earlier);

  const budget = createBudget(options, 1, job);
  if (solves) job.secrets.push(...passedSecrets(job, options));
  const { source: ownSource, agent: ownAgent } = request.parts ?? {};
  const source = once(() => ownSource ?? sentrySource(job, options, hosting, []));
  const hasSource = Boolean(ownSource ?? (job.credentials.sentryToken && options.sentryOrg));
  const publishes = host !== null && stages.has('publish') && !options.dryRun;
  if (solves && publishes) await host.checkMayPush?.();
  const writer = (reader: CodeHost) => reader.asWriter(hostJob(job), 'fix');

  const parts: FollowUpParts = {
    plan:
      host && stages.has('plan')
        ? {
            ...{ host, source, configCommit: commit },
            ...chosenPulls(job, host, request),
            reactor: options.dryRun ? null : once(async () => (publishes ? writer(host) : host)),
          }
        : null,
    solve: solves
      ? {
          agent: once(() => ownAgent ?? cliAgent(job, options, budget)),
          prepareEnvironment: testEnvironment(job, options),
        }
      : null,
    publish: publishes
      ? async () => ({ host: await writer(host), source: hasSource ? source() : null })
      : null,
  };
  return runFollowUp({ ...job, out, budget, settings: fixSettings(options, 0, false) }, parts);
}

/** A pull request has no say in its own rules, so the working copy's file does not count. */
async function trustedOptions(job: JobContext, host: CodeHost) {
  const { base, file } = await reviewedTarget(job, host);
  return { options: job.optionsWith(file), commit: base.commit };
}

async function plannedOptions(
  { repository, optionsWith }: JobContext,
  { remote }: Hosting,
  commit: string,
): Promise<{ options: Options; commit: string }> {
  await repository.ensureCommit(commit, remote);
  return { options: optionsWith(await committedConfig(repository, commit)), commit };
}

/** A later stage has a clone of its own. A pull request that is missing there fails alone, in that stage. */
async function fetchPulls(
  { repository, signal, onProgress }: JobContext,
  { remote }: Hosting,
  { pulls }: FollowUpPlan,
): Promise<void> {
  for (const { number, head, baseTip, plan } of pulls) {
    try {
      for (const commit of [head, baseTip, plan.base.commit]) {
        await repository.ensureCommit(commit, remote);
      }
      await repository.log(baseTip, head, remote);
    } catch (error) {
      signal.throwIfAborted();
      const message = `Pull request ${number} cannot be fetched. ${messageOf(error)}`;
      onProgress({ type: 'warning', message });
    }
  }
}

function chosenPulls(
  { onProgress }: JobContext,
  host: CodeHost,
  { pullRequests = [], event }: FollowUpRequest,
): { numbers: number[] | null; isNamed: boolean } {
  if (pullRequests.length > 0) {
    const numbers = pullRequests.map((given) => pullNumberOf(host, given));
    return { numbers: [...new Set(numbers)], isNamed: true };
  }
  const trigger = event === undefined ? null : host.followUpTrigger(event);
  if (typeof trigger !== 'string') return { numbers: trigger, isNamed: false };
  onProgress({ type: 'info', message: trigger });
  return { numbers: [], isNamed: false };
}

function once<Value extends object>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
