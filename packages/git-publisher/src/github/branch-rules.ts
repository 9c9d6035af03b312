import * as v from 'valibot';
import type { GitHubApi } from './github-api.js';
import { nullOn } from '../host-refusal.js';

const RuleSchema = v.object({ type: v.string(), parameters: v.optional(v.unknown()) });

export type BranchRule = v.InferOutput<typeof RuleSchema>;

/**
 * The active rules for a branch, which need not exist. A private repository on a plan
 * without rulesets answers 403, and an older server 404.
 */
export async function branchRules(api: GitHubApi, branch: string): Promise<BranchRule[]> {
  const rules = await api
    .list(
      { action: `read the rules of ${branch}`, permission: 'metadata: read' },
      RuleSchema,
      (rest, page) => rest.repos.getBranchRules({ ...page, branch }),
    )
    .catch(nullOn(403, 404));
  return rules ?? [];
}

export function requiresSignatures(rules: BranchRule[]): boolean {
  return rules.some(({ type }) => type === 'required_signatures');
}
