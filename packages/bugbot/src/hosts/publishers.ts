import type { Options } from '@bugbot/config';
import type { Proposal, Publisher } from '@bugbot/fix';
import {
  checkBase,
  createCommits,
  pushAndOpen,
  reviewerFor,
  type CodeHost,
} from '@bugbot/git-publisher/internal';
import type { JobContext } from '../job/job-context.js';

export function localBranchPublisher({ repository }: JobContext): Publisher {
  return {
    async publish({ base, branch, ...proposal }) {
      const commits = await createCommits(repository, { ...proposal, base: base.commit });
      await repository.createLocalBranch(branch, commits.at(-1) ?? base.commit);
      return { branch, commits, pullRequest: null };
    },
  };
}

export function pullRequestPublisher(
  { repository }: JobContext,
  host: CodeHost,
  { labels, reviewers }: Options,
): Publisher {
  const branchOf = async (base: Proposal['base']) => base.branch ?? (await host.defaultBranch());
  const parts = { repository, host };
  return {
    async publish({ base, ...proposal }) {
      const author = await host.pushingAuthor();
      const commits = await createCommits(repository, { ...proposal, author, base: base.commit });
      const { branch, pullRequest, signedCommits } = await pushAndOpen(parts, {
        ...proposal,
        commit: commits.at(-1) ?? base.commit,
        base: await branchOf(base),
        baseCommit: base.commit,
      });
      return { branch, commits: signedCommits ?? commits, pullRequest };
    },
    async adopt({ base, ...proposal }) {
      const branch = await branchOf(base);
      await checkBase(parts, { branch, commit: base.commit });
      return host.ensurePullRequest({ ...proposal, base: branch });
    },
    complete: ({ number }) => host.completePullRequest(number, { labels, reviewers }),
    async askForReview({ number }, assignee) {
      const reviewer = await reviewerFor(host, assignee);
      if (reviewer) await host.completePullRequest(number, { labels: [], reviewers: [reviewer] });
    },
    withdraw: (pull) => host.withdrawPullRequest(pull),
  };
}
