import { BugbotError, hideSecrets, oneLine } from '@bugbot/core/internal';
import * as v from 'valibot';
import { HostRefusal, LostAnswer } from '../host-refusal.js';
import { rootMessage } from '../root-message.js';
import type { GitHubLocation } from './locate-repository.js';

/** What a request was for. */
export interface Purpose {
  /** Reads on after "to", such as `open a pull request`. */
  action: string;
  /** As a workflow spells it. */
  permission: string;
}

const RefusalSchema = v.object({
  response: v.object({ status: v.number(), headers: v.record(v.string(), v.unknown()) }),
});
const GraphqlErrorSchema = v.object({ name: v.literal('GraphqlResponseError') });

/**
 * Classes what Octokit threw by who must act. The result has no `cause`: Octokit's error holds the
 * whole request, and fetch's may quote the token.
 */
export function githubError(
  error: unknown,
  context: Purpose & { location: GitHubLocation; token: string },
): BugbotError {
  const { action, permission, location, token } = context;
  const repository = `${location.owner}/${location.name}`;
  const said = oneLine(hideSecrets(rootMessage(error), [token]), 300);
  const limited = (status: string) =>
    new BugbotError(
      'provider',
      `GitHub refused to ${action} for ${repository} (${status}): the token's rate limit is used up. Run again later; the limit resets within an hour.`,
      { isOutage: true },
    );

  if (v.is(GraphqlErrorSchema, error)) {
    // GraphQL tells of a used-up rate limit with the status 200.
    if (/rate limit/i.test(said)) return limited('GraphQL');
    return new BugbotError(
      'access',
      `GitHub refused to ${action} for ${repository}: ${said}. Check that the token has \`${permission}\`.`,
    );
  }
  if (!v.is(RefusalSchema, error)) {
    return new LostAnswer(
      'provider',
      `GitHub could not be reached at ${location.apiUrl} to ${action} (${said}). Check the network and GITHUB_API_URL, then run again.`,
    );
  }
  const { status, headers } = error.response;
  const refused = `GitHub refused to ${action} for ${repository} (${status})`;
  const isLimited = headers['x-ratelimit-remaining'] === '0' || /rate limit/i.test(said);
  if (status === 429 || (status === 403 && isLimited)) return limited(String(status));
  const explain = () => {
    if (status === 401) {
      return `GitHub refused the token (401) for ${repository}: it is wrong, expired or revoked. Give a valid one as GITHUB_TOKEN or the github-token input.`;
    }
    if (status === 403 && /not permitted to create or approve pull requests/i.test(said)) {
      return `${refused}. Turn on the setting "Allow GitHub Actions to create and approve pull requests" (Settings, Actions, General) for the repository or its organization, or give an App's or a personal token as github-token.`;
    }
    if (status === 403 && /not accessible by/i.test(said)) {
      return `${refused}: the token lacks \`${permission}\`. Add that to the workflow's permissions, or grant it to the token.`;
    }
    if (status === 403) {
      return `${refused}: ${said}. Check that the token has \`${permission}\` and that the organization lets it in.`;
    }
    if (status === 404) {
      return `GitHub did not find the repository ${repository} (404) at ${location.apiUrl} when asked to ${action}. Check GITHUB_REPOSITORY or the origin remote, and that the token has \`${permission}\` there: a private repository is hidden from a token without access.`;
    }
    if (status >= 500) {
      return `GitHub failed to ${action} for ${repository} (${status}), also when asked again. Run again later.`;
    }
    return `${refused}: ${said}. Put that right, then run again.`;
  };
  const kind = [401, 403, 404].includes(status) ? 'access' : 'provider';
  return new HostRefusal(kind, explain(), { status, said });
}
