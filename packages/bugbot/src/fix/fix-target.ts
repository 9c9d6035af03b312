import { REPOSITORY_CONFIG, type ConfigFile, type Options } from '@bugbot/config/internal';
import { BugbotError } from '@bugbot/core';
import type { Plan } from '@bugbot/fix/internal';
import type { CodeHost } from '@bugbot/git-publisher';
import { localBase, remoteBase, type Base } from '../job/base.js';
import { committedConfig, workingCopyConfig } from '../job/config-files.js';
import { connectHost, HOST_NAMES, type Hosting } from '../hosts/hosting.js';
import type { JobContext } from '../job/job-context.js';

/** What a fix job works on, and under which options. */
export interface FixTarget {
  options: Options & Required<Pick<Options, 'publish'>>;
  base: Base;
  /** Null where the job has nothing to do with a host. A dry run, or one with its own publisher, reads it if it can. */
  host: CodeHost | null;
}

/**
 * A job that opens pull requests obeys the config file of its base commit, which has been reviewed.
 * Any other obeys the working copy's, so that an edit can be tried at once.
 */
export async function findFixTarget(
  job: JobContext,
  hosting: Hosting,
  { publish, ownPublisher }: { publish: Plan['publish']; ownPublisher: boolean },
): Promise<FixTarget> {
  const { repository } = job;
  const { remote } = hosting;
  const resolve = (file: ConfigFile | null) => {
    const options = job.optionsWith(file);
    return { ...options, publish: options.publish ?? publish };
  };
  const working = await workingCopyConfig(repository);
  const local = resolve(working);
  const isLocal = local.publish === 'branch' || ownPublisher;
  const isOffline =
    local.publish === 'branch' || ((local.dryRun || ownPublisher) && !remote?.token);
  const otherwise = `To work without ${HOST_NAMES}, use publish: branch or dry-run.`;
  const host = isOffline ? null : connectHost(job, hosting, otherwise);
  if (isLocal || !remote) {
    const base = await localBase(repository, remote, local.baseBranch);
    return { options: local, base, host: host && (await ifReadable(job, host)) };
  }
  if (!host || local.dryRun) {
    return { options: local, base: await remoteBase(repository, remote, local.baseBranch), host };
  }

  const { base, file } = await reviewedTarget(job, host);
  const options = resolve(file);
  if (JSON.stringify(options) !== JSON.stringify(local)) {
    const message = `${REPOSITORY_CONFIG} in the working copy differs from the one on ${String(base.branch)}, which this run obeys. dry-run tries the working copy's.`;
    job.onProgress({ type: 'warning', message });
  }
  return { options, base, host: options.publish === 'branch' ? null : host };
}

/** The tip of the base branch on the host, and the config file there. */
export async function reviewedTarget(
  { repository, optionsWith }: JobContext,
  host: CodeHost,
): Promise<{ base: Base; file: ConfigFile | null }> {
  const remote = host.remote();
  // This also tries the token, before any money is spent.
  const defaultBranch = await host.defaultBranch();
  const first = await remoteBase(repository, remote, optionsWith(null).baseBranch ?? defaultBranch);
  const file = await committedConfig(repository, first.commit);
  const { baseBranch } = optionsWith(file);
  if (!baseBranch || baseBranch === first.branch) return { base: first, file };
  const base = await remoteBase(repository, remote, baseBranch);
  return { base, file: (await committedConfig(repository, base.commit)) ?? file };
}

/** A publisher of one's own may serve a host that bugbot does not know, with a token meant for something else. */
async function ifReadable(job: JobContext, host: CodeHost): Promise<CodeHost | null> {
  try {
    await host.history.hasPullRequest(await host.defaultBranch());
    return host;
  } catch (error) {
    if (!(error instanceof BugbotError) || !['access', 'setup'].includes(error.kind)) throw error;
    const message = `Earlier pull requests cannot be read, so only notes are remembered. ${error.message}`;
    job.onProgress({ type: 'warning', message });
    return null;
  }
}

/** The same for a later stage, which works on the plan's base commit wherever the branch is by now. */
export async function resumeFixTarget(
  job: JobContext,
  hosting: Hosting,
  { plan, ownPublisher, publishes }: { plan: Plan; ownPublisher: boolean; publishes: boolean },
): Promise<FixTarget> {
  const { repository } = job;
  const { base, publish } = plan;
  await repository.ensureCommit(base.commit, hosting.remote);
  if (!publishes) {
    const obeysWorkingCopy = publish === 'branch' || job.optionsWith(null).dryRun;
    const file = await (obeysWorkingCopy
      ? workingCopyConfig(repository)
      : committedConfig(repository, base.commit));
    return { options: { ...job.optionsWith(file), publish }, base, host: null };
  }

  // The plan has passed through machines that ran untrusted code, so it decides no option here.
  const target = await findFixTarget(job, hosting, { publish, ownPublisher });
  const { host, options, base: current } = target;
  if (options.publish !== publish) {
    const message = `The plan was made for publish: ${publish}, not ${options.publish}. Give every stage the same options.`;
    throw new BugbotError('setup', message);
  }
  // Whether the branch still has the plan's commit is checked just before each push.
  if (!host || current.branch === base.branch) return { ...target, base };
  throw new BugbotError(
    'setup',
    `The plan was made for the base branch ${String(base.branch)}, not ${String(current.branch)}. Give every stage the same base-branch.`,
  );
}
