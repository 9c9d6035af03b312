import assert from 'node:assert';
import type { HostSigning } from '../host-signing.js';
import type { GitLabApi } from './gitlab-api.js';
import { readPushRules, type PushRules } from './push-rules.js';

/** GitLab's API writes no commit off a branch, and no merge, so it cannot sign bugbot's. */
export function gitlabSigning(api: GitLabApi): HostSigning {
  let rule: Promise<PushRules> | undefined;
  return {
    async isRequired() {
      rule ??= readPushRules(api).catch(() => {
        api.throwIfAborted();
        return null;
      });
      return (await rule)?.reject_unsigned_commits ?? false;
    },
    createCommit() {
      api.warn(
        `${api.location.path} has the push rule "Reject unsigned commits", and bugbot cannot have its commits signed on GitLab. Turn the rule off, or use publish: branch and sign them yourself.`,
      );
      return Promise.resolve(null);
    },
    createBranch: () => assert.fail('Only a signed commit needs this, and GitLab gives none.'),
  };
}
