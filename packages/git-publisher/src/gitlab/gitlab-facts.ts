import type { HostFacts } from '../code-host.js';

// The domain is reserved, so no account can have this address.
const COMMIT_AUTHOR = { name: 'bugbot', email: 'bugbot@noreply.invalid' };

export function isBugbot({ name, email }: typeof COMMIT_AUTHOR): boolean {
  return name === COMMIT_AUTHOR.name && email === COMMIT_AUTHOR.email;
}

export const GITLAB_FACTS: HostFacts = {
  hostName: 'GitLab',
  // A note's limit. A description's is a little higher.
  maxBodyLength: 1_000_000,
  commitAuthor: COMMIT_AUTHOR,
  isOwnCommit: ({ author, committer }) => isBugbot(author) && isBugbot(committer),
};
