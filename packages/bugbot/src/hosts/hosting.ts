import { BugbotError } from '@bugbot/core';
import {
  DEFAULT_HOST,
  findHostedRepository,
  hostNamed,
  HOSTS,
} from '@bugbot/git-publisher/internal';
import type { CodeHost, HostedRepository, HostJob, HostKind } from '@bugbot/git-publisher/internal';
import type { Remote } from '@bugbot/workspace/internal';
import type { JobContext } from '../job/job-context.js';

/** For messages. */
export const HOST_NAMES = HOSTS.map(({ hostName }) => hostName).join(' or ');

/** Where the repository lives. Both are null for one that is only local. */
export interface Hosting {
  location: HostedRepository | null;
  remote: Remote | null;
}

type Located = Pick<JobContext, 'env' | 'repository' | 'optionsWith'>;

/** Null for a repository that is only local. Nothing is sent to its host. */
export async function locateHosted(job: Located): Promise<HostedRepository | null> {
  return findHostedRepository(
    job.env,
    await job.repository.originUrl(),
    job.optionsWith(null).host,
  );
}

export async function findHosting(job: JobContext): Promise<Hosting> {
  const origin = await job.repository.originUrl();
  const location = await locateHosted(job);
  const token = await location?.token(hostJob(job), 'read');
  if (location && token) return { location, remote: { url: location.cloneUrl, token } };
  // With no token, origin is reached as the user reaches it.
  const url = origin ?? location?.cloneUrl;
  return { location, remote: url ? { url, token: null } : null };
}

/** The chosen or the default host where none is found, or a variable is malformed. */
export async function hostKindOf(job: Located): Promise<HostKind> {
  const found = await locateHosted(job).catch(() => null);
  return found?.kind ?? hostNamed(job.optionsWith(null).host) ?? DEFAULT_HOST;
}

/** `otherwise` ends the message where there is no host to connect to. */
export function connectHost(
  job: JobContext,
  { location, remote }: Hosting,
  otherwise = '',
): CodeHost {
  if (location && remote?.token) return location.connect(remote.token, job);
  const advice = HOSTS.map(({ namingAdvice }) => namingAdvice).join(', or ');
  const problem =
    location?.noTokenMessage ??
    location?.kind.noTokenMessage ??
    `This repository has no origin on ${HOST_NAMES}. Add one, or ${advice}.`;
  throw new BugbotError('setup', `${problem} ${otherwise}`.trim());
}

export function hostJob(job: JobContext): HostJob {
  return { ...job, options: job.optionsWith(null) };
}

/** Where a host's CI has kept its secrets from this run, says so and what to do. */
export function whyNoSecrets({ env }: JobContext): string | undefined {
  return HOSTS.map((kind) => kind.whyNoSecrets?.(env)).find(Boolean);
}
