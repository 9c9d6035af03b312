import type { Agent } from '@bugbot/agent-adapters';
import { STAGES, type Options } from '@bugbot/config/internal';
import { BugbotError } from '@bugbot/core';
import type { FixParts, IssueSource, Publisher } from '@bugbot/fix';
import type { Budget } from '@bugbot/sandbox';
import { cliAgent } from '../models/cli-agent.js';
import { hasModelAccess } from '../models/model-access.js';
import type { FixTarget } from './fix-target.js';
import { hostJob, type Hosting } from '../hosts/hosting.js';
import type { JobContext } from '../job/job-context.js';
import { localBranchPublisher, pullRequestPublisher } from '../hosts/publishers.js';
import { sentrySource } from '../sentry/sentry-source.js';
import { testEnvironment } from './test-environment.js';

type ChosenStages = Set<(typeof STAGES)[number]>;

interface FixSetUp {
  stages: ChosenStages;
  hosting: Hosting;
  target: FixTarget;
  budget: Budget;
  /** The issues that were asked for. With `automatic`, they must pass the filters of the top issues. */
  named: { issues: string[]; automatic: boolean };
  own: { source?: IssueSource; agent?: Agent; publisher?: Publisher };
}

export function stagesOf({ stage, group, out }: Options): ChosenStages {
  const stages = new Set(stage.length > 0 ? stage : STAGES);
  if (group && (stages.size > 1 || !stages.has('solve'))) {
    throw new BugbotError(
      'setup',
      'group picks the one group to solve. Give it with stage: solve.',
    );
  }
  if (!out && !stages.has('plan')) {
    const message = 'A later stage reads what the earlier ones left. Name their folder with out.';
    throw new BugbotError('setup', message);
  }
  return stages;
}

/** Each stage's parts, and no more: a stage asks for no secret but its own. */
export function fixParts(job: JobContext, setUp: FixSetUp): FixParts {
  const { stages, hosting, target, budget, named, own } = setUp;
  const { options, base, host } = target;
  const source = () =>
    own.source ?? sentrySource(job, options, hosting, named.issues, named.automatic);
  const agent = () => own.agent ?? cliAgent(job, options, budget);
  const agentIfAny = () => (own.agent || hasModelAccess(job, options) ? agent() : null);
  const history = host?.history ?? null;

  const plan = stages.has('plan')
    ? {
        source: source(),
        history,
        host: own.publisher ? null : host,
        remote: hosting.remote,
        base,
        publish: options.publish,
      }
    : null;
  const solve = stages.has('solve')
    ? { agent: agent(), group: options.group ?? null, remote: hosting.remote }
    : null;
  const publish = () => publishParts(job, setUp, plan?.source ?? own.source);
  return {
    plan,
    solve,
    combine: stages.has('combine') ? { agent: solve?.agent ?? agentIfAny() } : null,
    publish: stages.has('publish') ? publish : null,
    prepareEnvironment: testEnvironment(job, options),
  };
}

async function publishParts(job: JobContext, setUp: FixSetUp, source: IssueSource | undefined) {
  const { target, own } = setUp;
  const { options } = target;
  if (options.dryRun) return { publisher: null, source: null, history: null };
  if (own.publisher || !target.host) {
    const publisher = own.publisher ?? localBranchPublisher(job);
    return { publisher, source: source ?? null, history: target.host?.history ?? null };
  }
  const host = await target.host.asWriter(hostJob(job), 'fix');
  const publisher = pullRequestPublisher(job, host, options);
  return { publisher, host, history: host.history, source: source ?? sentryIfGiven(job, setUp) };
}

function sentryIfGiven(job: JobContext, { target: { options }, hosting }: FixSetUp) {
  if (job.credentials.sentryToken && options.sentryOrg) {
    return sentrySource(job, options, hosting, []);
  }
  const message =
    'Without the Sentry token and sentry-org, no issue gets a link to its pull request.';
  job.onProgress({ type: 'warning', message });
  return null;
}
