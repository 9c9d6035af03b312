import { BugbotError } from '@bugbot/core';
import * as v from 'valibot';
import type { HostJob } from '../code-host.js';

const JOB_TOKEN_PREFIX = 'glcbt-';
const CredentialsSchema = v.object({ gitlabToken: v.optional(v.string()) });

export const TOKEN_ADVICE =
  'Set GITLAB_TOKEN to a project, group or personal access token with the scope api and the role Developer.';

export function gitlabTokenOf({ credentials, env }: HostJob): string | undefined {
  const token = v.parse(CredentialsSchema, credentials).gitlabToken;
  if (token && (token === env.CI_JOB_TOKEN || token.startsWith(JOB_TOKEN_PREFIX))) {
    throw new BugbotError(
      'setup',
      `GITLAB_TOKEN holds a CI_JOB_TOKEN, which cannot open merge requests, comment or set statuses. ${TOKEN_ADVICE}`,
    );
  }
  return token;
}
