import { BugbotError, memoize, messageOf, safeLine } from '@bugbot/core/internal';
import { BRANCH_PREFIX, type CodeHost, type CommitChecks } from '@bugbot/git-publisher/internal';
import pLimit from 'p-limit';
import { readMarker } from '../../history/marker.js';
import { endsTheRun, type FixContext } from '../../stages/fix-context.js';
import type { Stage } from '../../stages/stage.js';
import { briefPull, type BriefingParts } from './brief-pull.js';
import {
  FOLLOW_UP_PLAN_FILE,
  FollowUpPlanSchema,
  type FollowUpPlan,
  type SeenPull,
} from './follow-up-plan.js';
import { lookAtPull, type PullSurvey, type SharedReads } from './look-at-pull.js';

/** Each makes a few requests at once, and GitHub allows 100. */
const PULLS_AT_ONCE = 4;

export interface FollowUpPlanParts extends BriefingParts {
  /** The commit whose config file the run obeys. */
  configCommit: string;
  /** The pull requests to look at. Null for all of bugbot's open ones. */
  numbers: number[] | null;
  /** A person named them, so one that is not bugbot's is a mistake. */
  isNamed: boolean;
  /** The host that reacts to what was heard. Null in a dry run. */
  reactor: (() => Promise<CodeHost>) | null;
}

/** Finds each pull request's tasks. Runs no repository code and asks no model. */
export const followUpPlanStage: Stage<null, FollowUpPlan, FollowUpPlanParts, FollowUpPlan> = {
  load: () => Promise.resolve(null),
  schema: FollowUpPlanSchema,
  fileOf: () => FOLLOW_UP_PLAN_FILE,
  async run(context, parts, _input, save) {
    const plan = await planFollowUp(context, parts);
    await save(plan);
    return plan;
  },
};

async function planFollowUp(context: FixContext, parts: FollowUpPlanParts): Promise<FollowUpPlan> {
  const { secrets, signal } = context;
  const startedAt = context.now().toISOString();
  const reads = sharedReads(context, parts.host);
  const failed = async (link: Pick<SeenPull, 'number' | 'url'>, error: unknown) => {
    if (signal.aborted || endsTheRun(error)) throw error;
    const failure = await safeLine(messageOf(error), secrets);
    return { ...link, checks: 'unknown' as const, notices: [], failure };
  };
  const surveys = await pLimit(PULLS_AT_ONCE).map(await ownPulls(context, parts), async (link) => {
    try {
      const survey = await lookAtPull(reads, link.number);
      if (survey) await acknowledge(context, parts, survey);
      return survey;
    } catch (error) {
      return failed(link, error);
    }
  });

  const { configCommit } = parts;
  const plan: FollowUpPlan = { version: 1, startedAt, configCommit, seen: [], pulls: [] };
  // One at a time, since they fetch into one repository.
  for (const survey of surveys.filter((one) => one !== null)) {
    if ('failure' in survey) {
      plan.seen.push(survey);
      continue;
    }
    const { state, checks, notices, tasks, pushed, isBodyStale } = survey;
    const link = { number: state.number, url: state.url };
    try {
      if (tasks.length + pushed.length > 0 || isBodyStale) {
        const baseTip = await reads.tipOf(state.baseBranch);
        plan.pulls.push(await briefPull(context, parts, survey, { startedAt, baseTip }));
      }
      plan.seen.push({ ...link, checks, notices, failure: null });
    } catch (error) {
      plan.seen.push(await failed(link, error));
    }
  }
  return plan;
}

/** Oldest first, so that a budget which runs out has served those that waited longest. */
async function ownPulls(
  { now, onProgress }: FixContext,
  { host, numbers, isNamed }: FollowUpPlanParts,
): Promise<Pick<SeenPull, 'number' | 'url'>[]> {
  const own = new Map<number, string>();
  const listed = host.history.pullRequests({ branchPrefix: BRANCH_PREFIX, closedSince: now() });
  for await (const { number, url, state, body } of listed) {
    if (state !== 'open') break;
    if (readMarker(body) && (numbers?.includes(number) ?? true)) own.set(number, url);
  }
  for (const number of (numbers ?? []).filter((one) => !own.has(one))) {
    const pull = isNamed ? await host.pull(number) : null;
    if (pull?.state === 'open') {
      const message = `bugbot did not open pull request ${number}, or the hidden first line of its body is gone. follow-up looks only after bugbot's own; \`bugbot review ${number}\` reads any.`;
      throw new BugbotError('setup', message);
    }
    onProgress({ type: 'info', message: `Pull request ${number} is not an open one of bugbot's.` });
  }
  return [...own].map(([number, url]) => ({ number, url })).sort((a, b) => a.number - b.number);
}

function sharedReads({ repository, secrets }: FixContext, host: CodeHost): SharedReads {
  const baseChecks = new Map<string, Promise<CommitChecks>>();
  const branches = memoize(async (prefix: string) => {
    const found = await host.history.branches(prefix);
    return new Map(found.map(({ name, commit }) => [name, commit]));
  });
  return {
    host,
    secrets,
    heads: () => branches(BRANCH_PREFIX),
    mayWrite: memoize((login: string) => host.mayWrite(login)),
    tipOf: memoize(async (branch: string) => {
      const tip = (await repository.branchTips(host.remote(), [branch])).get(branch);
      if (tip) return tip;
      const message = `The base branch ${branch} is gone. Give the pull request another base.`;
      throw new BugbotError('provider', message);
    }),
    checksOfBase(commit, number) {
      const checks = baseChecks.get(commit) ?? host.followUp(number).checks(commit);
      baseChecks.set(commit, checks);
      return checks;
    },
  };
}

async function acknowledge(
  { onProgress, signal }: FixContext,
  { reactor }: FollowUpPlanParts,
  { state, tasks }: PullSurvey,
): Promise<void> {
  const messages = tasks.flatMap(({ origin }) => origin?.message ?? []);
  if (!reactor || messages.length === 0) return;
  try {
    const pull = (await reactor()).followUp(state.number);
    const distinct = new Map(messages.map((message) => [`${message.kind}${message.id}`, message]));
    for (const message of distinct.values()) await pull.acknowledge(message);
  } catch (error) {
    signal.throwIfAborted();
    const message = `A wish on pull request ${state.number} gets no reaction. ${messageOf(error)}`;
    onProgress({ type: 'warning', message });
  }
}
