import type { Environment } from '@bugbot/core';
import { github } from './github/github-kind.js';
import { gitlab } from './gitlab/gitlab-kind.js';
import type { HostedRepository, HostKind } from './host-kind.js';

/** Asked in this order. The last one is assumed for a repository that none of them finds. */
export const HOSTS: readonly HostKind[] = [gitlab, github];

export const DEFAULT_HOST = HOSTS.reduce((_, last) => last);

/** A body is written before its host is known, as in a dry run, so it must fit on every host. */
export const MAX_BODY_LENGTH = Math.min(...HOSTS.map((kind) => kind.maxBodyLength));

/** `host` is the option: a host's name in lower case. */
export function hostNamed(host: string | undefined): HostKind | undefined {
  return HOSTS.find(({ hostName }) => hostName.toLowerCase() === host);
}

/** Null for a repository that is only local, or on a host that bugbot does not know. */
export function findHostedRepository(
  env: Environment,
  originUrl: string | null,
  host?: string,
): HostedRepository | null {
  const chosen = hostNamed(host);
  if (chosen) return chosen.locate(env, originUrl, true);
  const named = HOSTS.find((kind) => kind.outranksOrigin?.(env));
  for (const kind of named ? [named] : HOSTS) {
    const found = kind.locate(env, originUrl);
    if (found) return found;
  }
  return null;
}
