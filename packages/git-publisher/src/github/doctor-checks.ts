import assert from 'node:assert';
import * as v from 'valibot';
import type { CodeHost, HostJob } from '../code-host.js';
import type { HostCheck } from '../host-kind.js';
import { branchRules } from './branch-rules.js';
import { GitHubApi } from './github-api.js';
import { nullOn } from '../host-refusal.js';
import { GitHub } from './github.js';
import { mayPush } from '../may-push.js';
import { ownLogin } from './own-login.js';
import { diagnoseRules } from './rule-diagnosis.js';
import { hasApp, signInOf } from './tokens.js';

const SETTING = '"Allow GitHub Actions to create and approve pull requests"';

const app: HostCheck = {
  name: 'github app',
  async run({ job, connect }) {
    if (signInOf(job).brokerUrl) {
      return { state: 'skipped', detail: 'A broker gives its token, and only to a workflow.' };
    }
    if (!hasApp(job)) return { state: 'skipped', detail: 'None is given.' };
    await (await connect()).asWriter(job, 'fix');
    return { state: 'ok', detail: 'It is installed, and may push and open pull requests.' };
  },
};

const access: HostCheck = {
  name: 'github',
  async run({ job, opensPullRequests, connect, fetchBase }) {
    if (!opensPullRequests) return { state: 'skipped', detail: 'publish is branch.' };
    const host = await connect();
    const { path } = host;
    const defaultBranch = await host.defaultBranch();
    await fetchBase();
    // This shows that pull requests can be listed. Only a write would show that they can be opened.
    await host.openPullFor(defaultBranch);
    if (signInOf(job).appId) {
      return { state: 'ok', detail: `${path} can be read. The App does the writing.` };
    }

    const isAllowed = await mayPush(host.remote(), job.signal);
    if (isAllowed) {
      return { state: 'ok', detail: `The token may push to ${path} and list its pull requests.` };
    }
    const cure = 'Give the token `contents: write` and `pull-requests: write`.';
    return isAllowed === null
      ? { state: 'warning', detail: `Cannot tell whether the token may push to ${path}.`, cure }
      : { state: 'failed', kind: 'access', detail: `The token may not push to ${path}.`, cure };
  },
};

const actionsSetting: HostCheck = {
  name: 'actions setting',
  needs: [access.name],
  async run({ job, connect }) {
    if (signInOf(job).appId)
      return { state: 'skipped', detail: 'The App opens the pull requests.' };
    const host = await connect();
    const { api, location } = reach(host, job);
    const isOn = await letsActionsOpenPullRequests(api);
    if (isOn) return { state: 'ok', detail: 'Actions may open pull requests.' };
    const place = `${location.serverUrl}/${host.path}/settings/actions`;
    if (isOn === null) {
      return {
        state: 'warning',
        detail: 'Cannot tell whether Actions may open pull requests: only an admin may read that.',
        cure: `If a workflow runs bugbot with its own token, see that ${SETTING} is on at ${place}`,
      };
    }
    const cure = `Turn on ${SETTING} at ${place}, or give bugbot an App with app-id.`;
    return { state: 'failed', kind: 'access', detail: 'Actions may not open pull requests.', cure };
  },
};

const rules: HostCheck = {
  name: 'branch rules',
  needs: [access.name],
  async run({ job, connect, branches }) {
    const host = await connect();
    const { api, location } = reach(host, job);
    const { base, own } = await branches();
    const { appId, brokerUrl } = signInOf(job);
    return diagnoseRules({
      base: { name: base, rules: await branchRules(api, base) },
      own: { name: own, rules: await branchRules(api, own) },
      writesAsBot: async () =>
        Boolean(appId || brokerUrl) || (await ownLogin(api)).endsWith('[bot]'),
      settingsUrl: `${location.serverUrl}/${host.path}/rules`,
    });
  },
};

export const DOCTOR_CHECKS = [app, access, actionsSetting, rules];

function reach(host: CodeHost, job: HostJob) {
  assert(host instanceof GitHub);
  const { location } = host;
  return { location, api: new GitHubApi({ ...job, location, token: host.remote().token }) };
}

/** Null unless the token is an admin's. */
async function letsActionsOpenPullRequests(api: GitHubApi): Promise<boolean | null> {
  const settings = await api
    .call(
      { action: 'read the settings of Actions', permission: 'administration: read' },
      // Despite its name, this one setting covers creating too.
      v.object({ can_approve_pull_request_reviews: v.nullish(v.boolean()) }),
      (rest, repository) =>
        rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(repository),
    )
    .catch(nullOn(403, 404));
  return settings?.can_approve_pull_request_reviews ?? null;
}
