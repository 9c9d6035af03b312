import pLimit from 'p-limit';
import { BRANCH_PREFIX } from '@bugbot/git-publisher/internal';
import type { CombinedFix } from '../combine/batch.js';
import type { FixContext } from '../stages/fix-context.js';
import { fixEdits } from '../history/fix-edits.js';
import { impactsOf } from '../history/impact.js';
import { formatMarker, type RunFacts } from '../history/marker.js';
import type { Plan } from '../plan/plan.js';
import type { Proposal } from './publisher.js';
import { addedLineDigests } from './added-line-digests.js';
import { fixCommitMessage, noteCommitMessage } from './commit-message.js';
import { isNoted, type IssueResult } from '../issues/issue-result.js';
import type { Inspected } from './inspect.js';
import { noteChange } from './note-change.js';
import { isDraft, pullRequestBody, pullRequestTitle } from './pull-request-text.js';

type CommitOfIssues = Proposal['commits'][number] & { shortIds: string[] };

export interface ProposalOfIssues extends Proposal {
  commits: CommitOfIssues[];
}

/** A commit for each change and each deferral: all on one branch, or each on its own. */
export async function propose(
  context: FixContext,
  plan: Plan,
  { results, changes, recipe }: Inspected,
): Promise<ProposalOfIssues[]> {
  const { base, startedAt: run, period } = plan;
  const { costUsd } = context.budget.usage;
  const commits = await writeCommits(context, plan, results, changes);
  const common = { base, date: new Date(run) };
  if (commits.length === 0) return [];
  const impact = impactsOf(results.map(({ issue }) => ({ issue, period, at: run })));
  const facts = { run, recipe, impact };
  const attempted = results.filter(({ verdict }) => verdict.outcome !== 'skipped');
  if (plan.publish !== 'pr-per-fix') {
    const text = pullRequestText(results, { ...facts, costUsd, attempted: attempted.length });
    const subject = commits[0]?.message.split('\n', 1).join();
    const title = commits.length === 1 && changes.length === 1 && subject ? subject : text.title;
    return [{ ...common, ...text, title, branch: batchBranch(run), commits }];
  }

  const timedOut = results.filter(
    ({ verdict }) => 'cause' in verdict && verdict.cause === 'timeout',
  );
  const inNoCommit = attempted.filter((result) => !isNoted(result)).length;
  const share = costUsd === null ? null : costUsd / commits.length;
  return commits.map((commit, index) => {
    const own = results.filter(({ issue }) => commit.shortIds.includes(issue.shortId));
    const listed = index === 0 ? [...own, ...timedOut] : own;
    const count = own.length + (index === 0 ? inNoCommit : 0);
    return {
      ...common,
      ...pullRequestText(listed, { ...facts, costUsd: share, attempted: count }),
      title: commit.message.split('\n', 1).join(),
      branch: `${BRANCH_PREFIX}${commit.shortIds[0]}`,
      commits: [commit],
    };
  });
}

export function pullRequestText(
  results: IssueResult[],
  about: RunFacts,
): Pick<Proposal, 'title' | 'body' | 'draft'> {
  const verdicts = results.map(({ verdict }) => verdict);
  const issues = results.map(({ issue }) => issue);
  return {
    title: pullRequestTitle(results),
    body: pullRequestBody(results, formatMarker(about, verdicts, issues), about.recipe),
    draft: isDraft(results),
  };
}

async function writeCommits(
  context: FixContext,
  plan: Plan,
  results: IssueResult[],
  changes: CombinedFix[],
): Promise<CommitOfIssues[]> {
  const { repository, settings } = context;
  const base = plan.base.commit;
  const noted = results.filter(isNoted);
  if (noted.length === 0) return [];
  const everyFile = changes.flatMap(({ patch }) => patch);
  const beside = { tree: await repository.write(base, everyFile), date: plan.startedAt };

  const described = await pLimit(settings.concurrency).map(changes, async (change, index) => {
    const earlier = plan.publish === 'pr-per-fix' ? [] : changes.slice(0, index);
    const before = earlier.flatMap(({ patch }) => patch);
    const addedLines = await addedLineDigests(repository, base, before, change.patch);
    const edits = await fixEdits(repository, base, before, change.patch);
    return { ...change, facts: { ...beside, addedLines, edits } };
  });
  // All at once, so that the notes read their files with the same git processes.
  const commits: CommitOfIssues[] = await Promise.all(
    described.map(async ({ shortIds, patch, subject, facts }) => {
      const own = noted.filter(({ issue }) => shortIds.includes(issue.shortId));
      const notes = await Promise.all(own.map((result) => noteChange(context, facts, result)));
      return { shortIds, message: fixCommitMessage(own, subject), patch: [...patch, ...notes] };
    }),
  );
  for (const result of noted.filter(({ verdict }) => verdict.outcome === 'deferred')) {
    const patch = [await noteChange(context, beside, result)];
    commits.push({ shortIds: [result.issue.shortId], message: noteCommitMessage(result), patch });
  }
  return commits;
}

function batchBranch(startedAt: string): string {
  const stamp = new Date(startedAt).toISOString().slice(0, 19).replace(/[-:]/g, '');
  return `${BRANCH_PREFIX}batch-${stamp.replace('T', '-')}`;
}
