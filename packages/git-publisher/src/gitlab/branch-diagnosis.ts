import { oneLine, type Diagnosis } from '@bugbot/core/internal';
import * as v from 'valibot';
import { nullOn } from '../host-refusal.js';
import { matchesRe2 } from '../matches-re2.js';
import type { GitLab } from './gitlab.js';
import { readPushRules } from './push-rules.js';

const ProtectionSchema = v.object({ name: v.string() });

/** `own` is a name such as bugbot gives its branches. */
export async function diagnoseBranches(
  host: GitLab,
  { own, defaultBranch }: { own: string; defaultBranch: string },
): Promise<Diagnosis> {
  const { api } = host;
  const protections = await api
    .list('list the protected branches', ProtectionSchema, (rest, project, paging) =>
      rest.ProtectedBranches.all(project, paging),
    )
    .catch(nullOn(403));
  const covering = (branch: string) => protections?.find(({ name }) => covers(name, branch));
  const onOwn = covering(own);
  const problems = [
    !protections && 'The token may not list the protected branches.',
    onOwn &&
      `The protection ${oneLine(onOwn.name, 100)} covers ${own}: it may refuse bugbot's pushes, and gives protected variables to code that a model wrote.`,
    protections &&
      !covering(defaultBranch) &&
      `${defaultBranch} is not protected, so bugbot's CI jobs get no protected variables.`,
    ...(await pushRuleProblems(host, own)),
  ].filter((problem) => typeof problem === 'string');
  if (problems.length === 0) {
    return {
      state: 'ok',
      detail: `${defaultBranch} is protected, and bugbot's branches are not. No push rule that the token may read refuses them.`,
    };
  }
  const { serverUrl, path } = api.location;
  return {
    state: 'warning',
    detail: problems.join(' '),
    cure: `Protect the default branch, and leave bugbot's branches and commits out of protections and push rules, at ${serverUrl}/${path}/-/settings/repository`,
  };
}

async function pushRuleProblems(host: GitLab, own: string): Promise<string[]> {
  const rule = await readPushRules(host.api).catch(nullOn(403, 404));
  if (!rule) return [];
  const author = await host.pushingAuthor();
  const { name } = await host.accounts.self();
  const patterns = [
    [rule.branch_name_regex, own],
    [rule.author_email_regex, author.email],
  ] as const;
  return [
    rule.reject_unsigned_commits &&
      `The push rule "Reject unsigned commits" refuses bugbot's commits.`,
    rule.commit_committer_name_check &&
      name !== author.name &&
      `The push rule "Reject inconsistent user name" refuses bugbot's commits, unless the token's user has the name ${author.name}. A project or group token gives its own name to its user.`,
    ...patterns.flatMap(([pattern, text]) => {
      const isMatch = pattern ? matchesRe2(pattern, text) : true;
      const verb = isMatch === null ? 'may refuse' : 'refuses';
      return isMatch ? [] : `The push rule ${oneLine(pattern ?? '', 100)} ${verb} ${text}.`;
    }),
  ].filter((problem) => typeof problem === 'string');
}

/** `*` stands for any text, slashes too. Nothing else is special, and case counts. */
export function covers(pattern: string, branch: string): boolean {
  const [first = '', ...rest] = pattern.split('*');
  const last = rest.pop();
  if (last === undefined) return pattern === branch;
  if (!branch.startsWith(first)) return false;
  let at = first.length;
  for (const part of rest) {
    const found = branch.indexOf(part, at);
    if (found === -1) return false;
    at = found + part.length;
  }
  return branch.slice(at).endsWith(last);
}
