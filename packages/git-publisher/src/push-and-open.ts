import { BugbotError } from '@bugbot/core';
import { checkBase } from './check-base.js';
import { checkBodyLength, type NewPullRequest, type PullRequest } from './pull-request.js';
import { pushCommits, type PushParts } from './push-commits.js';

export interface Push extends NewPullRequest {
  commit: string;
  /** What `commit` was built on. Where `base` no longer has it, `BaseRewritten` is thrown. */
  baseCommit?: string;
}

interface PushedBranch {
  branch: string;
  /** Where the host wrote the commits anew to sign them, their ids there, oldest first. */
  signedCommits?: string[];
}

/**
 * Gets `commit` onto a branch, then ensures its pull request. A branch that exists is never moved:
 * where `branch` lacks the commit, its name with the commit's first seven digits is used. Where only
 * the pull request fails, the error names the kept branch and the page that opens one by hand.
 */
export async function pushAndOpen(
  parts: PushParts,
  pull: Push,
): Promise<PushedBranch & { pullRequest: PullRequest }> {
  const { host } = parts;
  checkBodyLength(pull, host);
  const pushed = await push(parts, pull, await chooseBranch(parts, pull));
  const { branch } = pushed;
  try {
    return { pullRequest: await host.ensurePullRequest({ ...pull, branch }), ...pushed };
  } catch (error) {
    if (!(error instanceof BugbotError) || error.kind === 'interrupted') throw error;
    throw new BugbotError(
      error.kind,
      `${error.message} The branch ${branch} was pushed and is kept. Open its pull request at ${host.newPullRequestUrl(pull.base, branch)}`,
      { cause: error },
    );
  }
}

async function push(
  parts: PushParts,
  pull: Push,
  { exists, ...chosen }: PushedBranch & { exists: boolean },
): Promise<PushedBranch> {
  const { branch } = chosen;
  const { base, baseCommit, commit } = pull;
  const recheck = async () => {
    if (baseCommit) await checkBase(parts, { branch: base, commit: baseCommit });
  };
  await recheck();
  if (exists) return chosen;
  try {
    const toSign = await commitsToSign(parts, pull, branch);
    const commits = toSign.length > 0 ? toSign.map(({ id }) => id) : [commit];
    const ids = await pushCommits(parts, { branch, base, commits, lease: null, recheck });
    return ids.at(-1) === commit ? { branch } : { branch, signedCommits: ids };
  } catch (error) {
    if (!(error instanceof BugbotError) || error.kind !== 'provider') throw error;
    // Another run may have taken the name meanwhile, or the push has arrived after all.
    const now = await chooseBranch(parts, pull).catch(() => null);
    if (!now || (now.branch === branch && !now.exists)) throw error;
    return push(parts, pull, now);
  }
}

/** Asks git and not the API, whose rate limit should not keep a branch from being pushed. */
async function chooseBranch(parts: PushParts, wanted: Push) {
  const { repository, host } = parts;
  const { history } = host;
  const names = [wanted.branch, `${wanted.branch}-${wanted.commit.slice(0, 7)}`];
  const tips = await repository.branchTips(host.remote(), names);
  for (const branch of names) {
    const tip = tips.get(branch);
    if (tip === undefined) return { branch, exists: false };
    const hasCommit = tip === wanted.commit || (await history.contains(tip, wanted.commit));
    if (hasCommit) return { branch, exists: true };
    const signedCommits = await signedCopies(parts, wanted, { branch, tip });
    if (signedCommits) return { branch, signedCommits, exists: true };
  }
  throw new BugbotError(
    'setup',
    `The branches ${names.join(' and ')} both hold other work, which bugbot never overwrites. Delete or rename one of them, then run again.`,
  );
}

/** Signing gives a commit a new id each time, so an earlier run's are known by tree and message. */
async function signedCopies(
  parts: PushParts,
  pull: Push,
  { branch, tip }: { branch: string; tip: string },
): Promise<string[] | null> {
  const wanted = await commitsToSign(parts, pull, branch);
  const start = wanted[0]?.parents[0];
  if (start === undefined) return null;
  const there = await parts.repository.log(start, tip, parts.host.remote());
  const isCopied = wanted.every(
    ({ tree, message }, at) => there[at]?.tree === tree && there[at].message === message,
  );
  return isCopied ? there.slice(0, wanted.length).map(({ id }) => id) : null;
}

/** None unless a rule asks for signatures. */
async function commitsToSign({ repository, host }: PushParts, pull: Push, branch: string) {
  if (!(await host.signing.isRequired([pull.base, branch]))) return [];
  const start = pull.baseCommit ?? (await repository.fetchBranch(host.remote(), pull.base));
  return repository.log(start, pull.commit, host.remote());
}
