import type { HostFacts } from '../code-host.js';

// The domain is reserved, so no account can have this address.
const COMMIT_AUTHOR = { name: 'bugbot', email: 'bugbot@noreply.invalid' };

/** By name alone: the address is the token's user's, which changes with the token and may be a person's. */
export function isBugbot({ name }: typeof COMMIT_AUTHOR): boolean {
  return name === COMMIT_AUTHOR.name;
}

export const GITLAB_FACTS: HostFacts = {
  hostName: 'GitLab',
  // A note's limit. A description's is a little higher.
  maxBodyLength: 1_000_000,
  commitAuthor: COMMIT_AUTHOR,
  isOwnCommit: ({ author, committer }) => isBugbot(author) && isBugbot(committer),
};
