import type { Agent } from '@bugbot/agent-adapters';
import type { ChangedTest } from '@bugbot/proof/internal';
import type { ProofEnvironment } from '../../environment/proof-environment.js';
import type { Verdict, VerdictOf } from '../../issues/verdict.js';
import type { Group, Plan } from '../../plan/plan.js';
import type { PullBranch } from './pull-branch.js';

/** What work on a branch may need. The agent and the environment are asked for only when it does. */
export interface ReworkTools {
  /** The pull request's issues. */
  plan: Plan;
  agent: () => Agent;
  environment: (base: string) => Promise<ProofEnvironment>;
  /** Those of this run. They outrank the notes. */
  verdicts: readonly Verdict[];
}

/** The branch stays as it was. A `postponed` task is for the next run. */
export interface NotReworked {
  outcome: 'declined' | 'failed' | 'postponed';
  /** For people, with code in backticks. */
  reason: string;
  /** What a check printed. */
  failure: string | null;
  /** It is postponed only because the run's budget is spent. */
  isOverBudget?: true;
}

export interface Reworked {
  outcome: 'done';
  reason: string;
  branch: PullBranch;
  /** Of the fixes that were proved again. */
  verdicts: VerdictOf<'fixed'>[];
  /** Taken out at a person's word. */
  declined: string[];
  /** Taken out and not declined: the base no longer has the fault, or it built on a dropped fix. */
  needless: string[];
}

/** The latest verdict on each of these issues, as far as it is fixed. */
export function fixedVerdicts(
  { verdicts }: Pick<ReworkTools, 'verdicts'>,
  { notes }: PullBranch,
  shortIds: readonly string[],
): VerdictOf<'fixed'>[] {
  return shortIds.flatMap((shortId) => {
    const verdict =
      verdicts.findLast((one) => one.shortId === shortId) ?? notes.get(shortId)?.verdict;
    return verdict?.outcome === 'fixed' ? verdict : [];
  });
}

/** The changes to existing tests that a person has allowed on this branch. */
export function allowedTests(
  tools: Pick<ReworkTools, 'verdicts'>,
  branch: PullBranch,
): ChangedTest[] {
  const verdicts = fixedVerdicts(tools, branch, branch.shortIds);
  return verdicts.flatMap(({ proof }) => proof.changedTests ?? []);
}

/** These issues as one group. Null unless each has its brief. */
export function groupOf({ groups }: Plan, shortIds: readonly string[]): Group | null {
  const isOwn = ({ issue }: Group['issues'][number]) => shortIds.includes(issue.shortId);
  const group = groups.find(({ issues }) => issues.some(isOwn));
  const issues = groups.flatMap((one) => one.issues.filter(isOwn));
  return group && issues.length === shortIds.length ? { ...group, issues } : null;
}

export function listed(names: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(names);
}

export function listedFiles(paths: readonly string[]): string {
  const named = paths.slice(0, 5).map((path) => `\`${path.replaceAll('`', "'")}\``);
  return listed(paths.length > 5 ? [...named, `${paths.length - 5} more`] : named);
}

/** A warning, where a commit message that must stay would resolve an issue that is no longer fixed. */
export function stillResolvedWarning({ stillResolved }: PullBranch, gone: string[]): string[] {
  const linked = stillResolved.filter((shortId) => gone.includes(shortId));
  if (linked.length === 0) return [];
  return [
    `The branch has a person's commits, so bugbot rewrote none, and an old commit message would still resolve ${listed(linked)} in Sentry. Squash the pull request and take that line out of the message, or reopen the issue after the merge.`,
  ];
}
