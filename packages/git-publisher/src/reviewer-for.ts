import type { Assignee } from '@bugbot/core/internal';
import type { CodeHost } from './code-host.js';

/** The assignee's account on the host: the one that the tracker names, else that of their commits. */
export async function reviewerFor(
  { hostName, history }: CodeHost,
  { accounts, email }: Assignee,
): Promise<string | null> {
  // Sentry's providers include `github`, `github_enterprise` and `gitlab`.
  const account = accounts.find(({ provider }) => provider.startsWith(hostName.toLowerCase()));
  return account?.name ?? (email ? history.loginOf(email) : null);
}
