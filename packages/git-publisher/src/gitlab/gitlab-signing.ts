import assert from 'node:assert';
import * as v from 'valibot';
import type { HostSigning } from '../host-signing.js';
import type { GitLabApi } from './gitlab-api.js';

// A project with no push rule answers `null`.
const PushRuleSchema = v.nullable(v.object({ reject_unsigned_commits: v.nullish(v.boolean()) }));

/** GitLab's API writes no commit off a branch, and no merge, so it cannot sign bugbot's. */
export function gitlabSigning(api: GitLabApi): HostSigning {
  let rule: Promise<v.InferOutput<typeof PushRuleSchema>> | undefined;
  return {
    async isRequired() {
      // Push rules hold for all branches. They need Premium, and only a Maintainer may read them.
      rule ??= api
        .call('read the push rules', PushRuleSchema, (rest, project) =>
          rest.ProjectPushRules.show(project),
        )
        .catch(() => {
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
