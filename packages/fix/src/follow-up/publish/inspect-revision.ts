import { BugbotError, safeLine, safeProse, type Patch } from '@bugbot/core/internal';
import { hasNote, type NotedVerdict } from '../../issues/verdict.js';
import { refusalFor, safeResult } from '../../publish/inspect.js';
import {
  groupContext,
  hiddenWordsOf,
  hideInVerdict,
  hideWordsOfAll,
} from '../../safeguards/hide-words.js';
import { withCheckedPatch } from '../../safeguards/refused-patch.js';
import type { PullBranch } from '../branch/pull-branch.js';
import type { Revision, RevisionAction } from '../solve/revision.js';
import type { Settled } from './answers.js';
import { groupWith, type PullJob } from './pull-job.js';

const MAX_REASON_LENGTH = 2000;
const MAX_ANSWER_LENGTH = 4000;
const MAX_FAILURE_LENGTH = 2000;
const MAX_RULE_LENGTH = 300;

/** A revision that may be pushed. */
export interface BranchChange {
  branch: PullBranch;
  /** Each is of an issue of `branch`, and agrees with it. */
  verdicts: NotedVerdict[];
  needless: string[];
}

/** The actions that settle tasks of the plan, each task once, with their texts checked again. */
export function inspectActions(job: PullJob, actions: RevisionAction[]): Promise<Settled[]> {
  const open = new Map(job.pull.tasks.map((task) => [task.id, task]));
  const { secrets } = job.context;
  const prose = async (text: string | null, max: number) =>
    text && hide(job, await safeProse(text, secrets, max));
  const settled = actions.flatMap(({ taskIds, ...action }) => {
    const tasks = [...new Set(taskIds)].flatMap((id) => open.get(id) ?? []);
    for (const { id } of tasks) open.delete(id);
    return tasks[0] ? { ...action, kind: tasks[0].kind, tasks } : [];
  });
  return Promise.all(
    settled.map(async ({ reason, answer, failure, houseRule, ...action }) => ({
      ...action,
      reason: hide(job, await safeLine(reason, secrets, MAX_REASON_LENGTH)),
      answer: await prose(answer, MAX_ANSWER_LENGTH),
      failure: await prose(failure, MAX_FAILURE_LENGTH),
      houseRule: houseRule && hide(job, await safeLine(houseRule, secrets, MAX_RULE_LENGTH)),
    })),
  );
}

/**
 * Makes the edits on this stage's own reading of the branch, and checks paths, sizes and text
 * again: the revision may come from a machine that ran untrusted code. A string is a refusal.
 */
export async function inspectChange(
  job: PullJob,
  before: PullBranch,
  revision: Revision,
): Promise<BranchChange | string> {
  const { context, pull } = job;
  const patched = revision.edits.flatMap((edit) => (edit.kind === 'with' ? edit.shortIds : []));
  const refusals: string[] = [];
  const check = async (under: string, patch: Patch, shortIds: string[]) => {
    const groups = new Set(shortIds.flatMap((shortId) => groupWith(pull, shortId) ?? []));
    const refusal = await refusalFor(context, [...groups], under, patch);
    if (refusal) refusals.push(refusal);
    return refusal;
  };
  const branch = await before.replay(revision.edits, check).catch((error: unknown) => {
    if (error instanceof BugbotError && refusals.length > 0) return error.message;
    throw error;
  });
  if (typeof branch === 'string') return branch;

  const fresh = await safeVerdicts(job, branch, revision);
  const unproved = branch.shortIds.filter((shortId) => {
    const isNew = patched.includes(shortId) || !before.shortIds.includes(shortId);
    return isNew && !fresh.some((verdict) => verdict.shortId === shortId);
  });
  if (unproved.length > 0) return `No proof came with the change to ${unproved.join(', ')}.`;
  const isGone = (one: string) => before.shortIds.includes(one) && !branch.shortIds.includes(one);
  return { branch, verdicts: fresh, needless: revision.needless.filter(isGone) };
}

async function safeVerdicts(job: PullJob, branch: PullBranch, { verdicts }: Revision) {
  const { context, pull } = job;
  const safe = branch.shortIds.map(async (shortId) => {
    const outcome = branch.deferred.includes(shortId) ? 'deferred' : 'fixed';
    const given = verdicts.findLast((one) => one.shortId === shortId);
    const issue = pull.plan.issues.find((one) => one.shortId === shortId);
    if (!issue || given?.outcome !== outcome) return [];
    const group = groupWith(pull, shortId);
    const own = group ? groupContext(context, group) : context;
    const checked = await withCheckedPatch(own, branch.tree, given);
    const hidden = hideInVerdict(hiddenWordsOf(group), checked);
    const { verdict } = await safeResult(context, { issue, event: null, verdict: hidden });
    return hasNote(verdict) ? [verdict] : [];
  });
  return (await Promise.all(safe)).flat();
}

export function hide({ pull }: PullJob, text: string): string {
  return hideWordsOfAll(pull.plan.groups, text);
}
