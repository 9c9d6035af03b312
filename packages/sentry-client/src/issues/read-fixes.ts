import { count, fields, text, values, type Fields } from '../json/loose-json.js';

/** `repository` is its name in Sentry, such as `acme/shop`. */
export interface NamedCommit {
  id: string;
  repository: string | null;
}

/** What Sentry names as an issue's fix, the latest first. */
export interface NamedFixes {
  commits: NamedCommit[];
  pullRequests: { number: number; repository: string | null }[];
}

const WITH_COMMIT = ['set_resolved_in_commit', 'referenced_in_commit', 'set_resolved_in_release'];

/** The activity is read too: once a fix ships, `statusDetails` has its release and not its commit. */
export function readFixes(issue: Fields): NamedFixes {
  const activity = values(issue.activity);
  // It is newest first. What was tried before the issue came back did not fix it.
  const cameBack = activity.findIndex(({ type }) => type === 'set_regression');
  const dataOf = (types: string[]) =>
    (cameBack === -1 ? activity : activity.slice(0, cameBack))
      .filter(({ type }) => types.includes(text(type) ?? ''))
      .map(({ data }) => fields(data));
  const pullRequests = dataOf(['set_resolved_in_pull_request']).flatMap(({ pullRequest }) => {
    const number = count(fields(pullRequest).id);
    return number === null ? [] : { number, repository: repositoryOf(fields(pullRequest)) };
  });
  const commits = dataOf(WITH_COMMIT).map(({ commit }) => commit);
  return {
    commits: readNamedCommits([fields(issue.statusDetails).inCommit, ...commits]),
    pullRequests,
  };
}

/** Each once. An id that is not a git hash is left out. */
export function readNamedCommits(written: unknown[]): NamedCommit[] {
  const commits = new Map<string, NamedCommit>();
  for (const commit of values(written)) {
    const id = text(commit.id)?.toLowerCase() ?? '';
    if (/^[0-9a-f]{7,64}$/.test(id)) commits.set(id, { id, repository: repositoryOf(commit) });
  }
  return [...commits.values()];
}

/** A GitLab project is named `Acme / Shop`, and only its URL has its path. */
function repositoryOf({ repository }: Fields): string | null {
  const [name, url] = [text(fields(repository).name), text(fields(repository).url) ?? ''];
  return name?.includes(' / ') && URL.canParse(url) ? new URL(url).pathname.slice(1) : name;
}
