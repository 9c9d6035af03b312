import { BugbotError, hideSecrets, jsonOrUndefined, oneLine } from '@bugbot/core/internal';
import * as v from 'valibot';
import { HostRefusal, LostAnswer } from '../host-refusal.js';
import { rootMessage } from '../root-message.js';
import type { GitLabOptions } from './gitlab-options.js';

/** A request that GitLab answered with anything but success. */
export class FailedRequest extends Error {
  readonly status: number;

  constructor(status: number, body: string) {
    super(wordsIn(body));
    this.status = status;
  }
}

const ErrorBodySchema = v.object({
  message: v.optional(v.unknown()),
  error: v.optional(v.unknown()),
  error_description: v.optional(v.string()),
});

/** `message` is a text, a list, or a list for each field. A proxy's page says nothing of use. */
function wordsIn(body: string): string {
  const parsed = v.safeParse(ErrorBodySchema, jsonOrUndefined(body));
  if (!parsed.success) return /^\s*</.test(body) ? 'a web page' : body;
  const { message, error, error_description: description } = parsed.output;
  const parts = [message ?? error, description].flat().filter((part) => part !== undefined);
  return parts.map((part) => (typeof part === 'string' ? part : JSON.stringify(part))).join(': ');
}

/** Classes a failure by who must act. The result has no `cause`, which might quote the token. */
export function gitlabError(
  error: unknown,
  action: string,
  { location, token }: GitLabOptions,
): BugbotError {
  const { path, apiUrl } = location;
  const said = oneLine(hideSecrets(rootMessage(error), [token]), 300);
  if (!(error instanceof FailedRequest)) {
    return new LostAnswer(
      'provider',
      `GitLab could not be reached at ${apiUrl} to ${action} (${said}). Check the network and GITLAB_URL, then run again.`,
    );
  }
  const { status } = error;
  const refused = `GitLab refused to ${action} for ${path} (${status})`;
  if (status < 400) {
    return new BugbotError(
      'setup',
      `${apiUrl} answered with a redirect (${status}) when asked to ${action}, and bugbot takes the token nowhere else. Set GITLAB_URL to the server's present address, and check any sign-in page in front of it.`,
    );
  }
  if (status === 429) {
    return new BugbotError('provider', `${refused}: the rate limit is used up. Run again later.`, {
      isOutage: true,
    });
  }
  const explain = () => {
    if (status === 401) {
      return `GitLab refused the token (401) for ${path}: it is wrong, expired or revoked. Give a valid access token as GITLAB_TOKEN; CI_JOB_TOKEN will not do.`;
    }
    if (status === 403 && said.includes('insufficient_scope')) {
      return `${refused}: the token lacks the scope \`api\`. Make one that has it, and give that as GITLAB_TOKEN.`;
    }
    if (status === 403) {
      return `${refused}: ${said}. Check that the token has the scope \`api\`, and the role Developer or higher.`;
    }
    if (status === 404) {
      return `GitLab found nothing (404) at ${apiUrl} when asked to ${action} for ${path}: ${said}. Check the origin remote, GITLAB_URL with any path prefix, and that the token's user is a member: a private project is hidden from others.`;
    }
    if (status >= 500)
      return `GitLab failed to ${action} for ${path} (${status}). Run again later.`;
    return `${refused}: ${said}. Put that right, then run again.`;
  };
  const kind = [401, 403, 404].includes(status) ? 'access' : 'provider';
  return new HostRefusal(kind, explain(), { status, said });
}
