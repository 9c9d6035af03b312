import type { Environment } from '@bugbot/core';
import { github } from './github/github-kind.js';
import { gitlab } from './gitlab/gitlab-kind.js';
import type { HostedRepository, HostKind } from './host-kind.js';

/** Asked in this order. The last one is assumed for a repository that none of them finds. */
export const HOSTS: readonly HostKind[] = [gitlab, github];

export const DEFAULT_HOST = HOSTS.reduce((_, last) => last);

/** A body is written before its host is known, as in a dry run, so it must fit on every host. */
export const MAX_BODY_LENGTH = Math.min(...HOSTS.map((kind) => kind.maxBodyLength));

/** Null for a repository that is only local, or on a host that bugbot does not know. */
export function findHostedRepository(
  env: Environment,
  originUrl: string | null,
): HostedRepository | null {
  for (const kind of HOSTS) {
    const found = kind.locate(env, originUrl);
    if (found) return found;
  }
  return null;
}
