import * as v from 'valibot';
import type { GitLabApi } from './gitlab-api.js';

const flag = v.nullish(v.boolean());
const PushRulesSchema = v.nullable(
  v.object({
    branch_name_regex: v.nullish(v.string()),
    author_email_regex: v.nullish(v.string()),
    commit_committer_name_check: flag,
    reject_unsigned_commits: flag,
  }),
);

export type PushRules = v.InferOutput<typeof PushRulesSchema>;

/**
 * They hold for all branches. Null for a project that has none. They need Premium, and GitLab may
 * refuse them to a token below Maintainer.
 */
export function readPushRules(api: GitLabApi): Promise<PushRules> {
  return api.call('read the push rules', PushRulesSchema, (rest, project) =>
    rest.ProjectPushRules.show(project),
  );
}
