import type { FileChange } from '@bugbot/core/internal';
import { checkBase, pushCommits } from '@bugbot/git-publisher/internal';
import { fixEdits } from '../../history/fix-edits.js';
import { earlierRemarks } from '../../history/remarks.js';
import type { IssueResult } from '../../issues/issue-result.js';
import type { NotedVerdict } from '../../issues/verdict.js';
import { addedLineDigests } from '../../publish/added-line-digests.js';
import { noteChange } from '../../publish/note-change.js';
import type { PullBranch } from '../branch/pull-branch.js';
import type { Settled } from './answers.js';
import type { BranchChange } from './inspect-revision.js';
import { withWishes } from './noted-answers.js';
import { groupWith, markerOf, resultsOn, type PullJob } from './pull-job.js';
import { stepMessage, withRunTrailers } from './step-message.js';

/** The branch's new head. The host's id is another one where it has signed the commits. */
interface PushedHead {
  local: string;
  onHost: string;
}

/** Null where the change makes no commit. Throws `HeadMoved` where someone has pushed meanwhile. */
export async function pushChange(
  job: PullJob,
  change: BranchChange,
  settled: Settled[],
): Promise<PushedHead | null> {
  const { context, host, pull } = job;
  const { repository } = context;
  const commits = await createCommits(job, change, settled);
  const local = commits.at(-1);
  if (!local) return null;

  const parts = { repository, host };
  const { branch, baseBranch: base, head: lease } = pull;
  const recheck = () => checkBase(parts, { branch: base, commit: change.branch.base });
  await recheck();
  const ids = await pushCommits(parts, { branch, base, commits, lease, recheck });
  return { local, onHost: ids.at(-1) ?? local };
}

async function createCommits(
  job: PullJob,
  change: BranchChange,
  settled: Settled[],
): Promise<string[]> {
  const { context, host, pull } = job;
  const { branch, verdicts, needless } = change;
  const results = resultsOn(pull, branch, verdicts);
  /** The tasks whose answers a later run can read from a note. */
  const noted = new Set<string | undefined>();
  const notes = await Promise.all(
    results.map(async (result) => {
      if (branch.leavesNoteDeleted(result.verdict)) return [];
      const { shortId } = result.issue;
      const remarks = withWishes(job, branch, { shortId, settled });
      for (const { task } of remarks ?? []) noted.add(task);
      if (!remarks && !verdicts.includes(result.verdict)) return [];
      return [await rewriteNote(job, branch, { ...result, remarks: remarks ?? result.remarks })];
    }),
  );
  const { parent, commits: steps } = await branch.commits(notes.flat());
  const taskIds = settled.flatMap(({ tasks, isPushed }) =>
    tasks.map(({ id }) => id).filter((id) => isPushed || noted.has(id)),
  );

  const created: string[] = [];
  for (const step of steps) {
    const message = stepMessage(step, { results, verdicts, baseBranch: pull.baseBranch });
    const isHead = step === steps.at(-1);
    const commit = await context.repository.commit({
      tree: step.tree,
      parent: created.at(-1) ?? parent,
      otherParents: step.merged ? [step.merged] : [],
      message: withRunTrailers(message, isHead ? { taskIds, needless } : null),
      author: await host.pushingAuthor(),
      date: new Date(pull.plan.startedAt),
    });
    created.push(commit);
  }
  return created;
}

async function rewriteNote(
  { context, pull }: PullJob,
  branch: PullBranch,
  result: IssueResult<NotedVerdict>,
): Promise<FileChange> {
  const { repository, settings } = context;
  const { shortId } = result.issue;
  const old = branch.notes.get(shortId)?.note.record;
  const brief = groupWith(pull, shortId)?.issues.find(({ issue }) => issue.shortId === shortId);
  const remarks = result.remarks ?? (old || !brief ? [] : earlierRemarks(brief));
  // The count of events is the old note's, and so is its period.
  const own = { ...context, settings: { ...settings, period: old?.period ?? settings.period } };
  const write = (facts: Omit<Parameters<typeof noteChange>[1], 'tree'>) =>
    noteChange(own, { tree: branch.tree, ...facts }, { ...result, remarks });
  if (result.verdict.outcome === 'deferred') {
    return write({ date: old?.date ?? pull.plan.startedAt });
  }
  const { under, patch } = await branch.lift([shortId]);
  return write({
    // After the merge, a fix's note is told from an earlier one by the date in the marker.
    date: markerOf(pull.body, pull).run,
    addedLines: await addedLineDigests(repository, under, [], patch),
    edits: await fixEdits(repository, under, [], patch),
  });
}
