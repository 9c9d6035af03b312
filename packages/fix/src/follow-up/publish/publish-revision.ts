import { HeadMoved, type CodeHost } from '@bugbot/git-publisher/internal';
import type { FixContext } from '../../stages/fix-context.js';
import { PullBranch } from '../branch/pull-branch.js';
import type { PullAction, PullOutcome } from '../follow-up-stage.js';
import type { PullPlan } from '../plan/follow-up-plan.js';
import { postponedActions, type Revision } from '../solve/revision.js';
import type { Notice } from '../task.js';
import { settledNotice } from './answers.js';
import { PullWriter } from './pull-writer.js';
import { needlessNamedBy } from './step-message.js';

export interface PublishedRevision extends PullOutcome {
  /** The branch's head on the host, where something was pushed. */
  commit?: string;
}

/**
 * Pushes, then describes, then answers. What a run that ends on the way has left undone, the next
 * one reads from the pushed head, and does first.
 */
export async function publishRevision(
  context: FixContext,
  host: CodeHost,
  work: { pull: PullPlan; revision: Revision | null; notices?: Notice[] },
): Promise<PublishedRevision> {
  const { pull, revision, notices = [] } = work;
  const { repository } = context;
  const { number, head, baseTip } = pull;
  const [state, tips] = await Promise.all([
    host.followUp(number).state(),
    // What the host tells of a pull request lags behind a push.
    repository.branchTips(host.remote(), [pull.branch]),
  ]);
  if (state.state !== 'open') return { number, actions: overtaken(revision, 'It was closed') };
  const moved = { number, actions: overtaken(revision, 'Its branch moved'), hasMoved: true };
  if (tips.get(pull.branch) !== head || state.baseBranch !== pull.baseBranch) return moved;

  for (const commit of [head, baseTip]) await repository.ensureCommit(commit, host.remote());
  const commits = await repository.log(baseTip, head, host.remote());
  const branch = await PullBranch.read(repository, { head, baseTip });
  const writer = new PullWriter({ context, host, pull }, state.body);
  const needless = commits.flatMap(({ message }) => needlessNamedBy(message));
  await writer.finishEarlierRun({ branch, head, needless, costUsd: 0 });
  try {
    const commit = await writer.publish(branch, revision, notices.map(settledNotice));
    const actions = [
      ...writer.answered.map(({ kind, outcome, reason }) => ({ kind, outcome, reason })),
      ...(revision ? postponedActions(revision) : []),
    ];
    return { number, actions, commit };
  } catch (error) {
    if (error instanceof HeadMoved) return moved;
    throw error;
  }
}

function overtaken(revision: Revision | null, cause: string): PullAction[] {
  const reason = `${cause} while bugbot worked, so nothing was published.`;
  const all = [...(revision?.actions ?? []), ...(revision?.postponed ?? [])];
  return all.map(({ kind }) => ({ kind, outcome: 'failed', reason }));
}
