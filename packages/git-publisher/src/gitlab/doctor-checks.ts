import assert from 'node:assert';
import type { Diagnosis } from '@bugbot/core/internal';
import * as v from 'valibot';
import type { CodeHost } from '../code-host.js';
import type { HostCheck } from '../host-kind.js';
import { nullOn } from '../host-refusal.js';
import { DEVELOPER } from './accounts.js';
import { diagnoseBranches } from './branch-diagnosis.js';
import { GitLab } from './gitlab.js';

const DAY_MS = 86_400_000;
const WARNING_DAYS = 14;
const ROLES: Record<number, string> = {
  5: 'Minimal Access',
  10: 'Guest',
  15: 'Planner',
  20: 'Reporter',
  30: 'Developer',
  40: 'Maintainer',
  50: 'Owner',
};

const TokenSchema = v.object({
  scopes: v.array(v.string()),
  expires_at: v.nullish(v.pipe(v.string(), v.isoDate())),
});

const token: HostCheck = {
  name: 'gitlab token',
  async run({ opensPullRequests, connect, now }) {
    if (!opensPullRequests) return { state: 'skipped', detail: 'publish is branch.' };
    const found = await reach(await connect())
      .api.call('describe the token', TokenSchema, (rest) => rest.PersonalAccessTokens.show())
      // It answers for project and group tokens too, but not for OAuth or most fine-grained ones.
      .catch(nullOn(400, 403, 404));
    if (found) return diagnoseToken(found, now());
    return {
      state: 'warning',
      detail: "GitLab does not tell this token's scopes or expiry.",
      cure: 'See that it has the scope api, or use a project, group or personal access token.',
    };
  },
};

function diagnoseToken(found: v.InferOutput<typeof TokenSchema>, now: Date): Diagnosis {
  const { scopes, expires_at: expiry } = found;
  if (!scopes.includes('api')) {
    return {
      state: 'failed',
      kind: 'access',
      detail: `The token lacks the scope api. It has: ${scopes.join(', ') || 'none'}.`,
      cure: 'Make one with the scope api, and give that as GITLAB_TOKEN.',
    };
  }
  if (!expiry) return { state: 'ok', detail: 'It has the scope api, and does not expire.' };
  const detail = `It has the scope api, and expires on ${expiry}.`;
  // It expires as that day starts, in UTC.
  if (Date.parse(expiry) - now.getTime() > WARNING_DAYS * DAY_MS) return { state: 'ok', detail };
  return { state: 'warning', detail, cure: 'Rotate it, and give the new one as GITLAB_TOKEN.' };
}

const access: HostCheck = {
  name: 'gitlab',
  needs: [token.name],
  async run({ connect, fetchBase }) {
    const host = reach(await connect());
    const { accounts, path, location } = host;
    const defaultBranch = await host.defaultBranch();
    const { id, username } = await accounts.self();
    const level = await accounts.accessLevel(id);
    const detail =
      level === 0
        ? `${username} is no member of ${path}.`
        : `${username} has the role ${ROLES[level] ?? `of level ${level}`} in ${path}.`;
    if (level < DEVELOPER) {
      const cure = `It takes Developer to push and open merge requests. Make a token with that role, or give it to the user at ${location.serverUrl}/${path}/-/project_members`;
      return { state: 'failed', kind: 'access', detail, cure };
    }
    await fetchBase();
    await host.openPullFor(defaultBranch);
    return { state: 'ok', detail: `${detail} It can fetch, and list merge requests.` };
  },
};

const rules: HostCheck = {
  name: 'branch rules',
  needs: [access.name],
  async run({ connect, branches }) {
    const host = reach(await connect());
    const { own } = await branches();
    return diagnoseBranches(host, { own, defaultBranch: await host.defaultBranch() });
  },
};

/** The `sandbox` check speaks only for the machine that it runs on. */
const runner: HostCheck = {
  name: 'gitlab runner',
  run: ({ job }) =>
    Promise.resolve({
      state: 'skipped',
      detail: job.env.GITLAB_CI
        ? 'This is the runner: see the check sandbox.'
        : 'Only a job can tell: run a pipeline with BUGBOT_JOB=doctor. A Docker runner of your own needs privileged = true in its config.toml for the sandbox.',
    }),
};

export const GITLAB_CHECKS: readonly HostCheck[] = [token, access, rules, runner];

function reach(host: CodeHost): GitLab {
  assert(host instanceof GitLab);
  return host;
}
