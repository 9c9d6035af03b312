import * as v from 'valibot';
import { commitOf, commitsIn, tryGit } from '../host/read-git.js';
import type { Answer } from '../stand-in.js';
import type { GitLabState } from './gitlab-state.js';
import { changedFiles, hunksOf } from './positions.js';
import {
  BOOLEAN,
  errorAnswer,
  NOT_ALLOWED,
  notFound,
  paged,
  PAGING,
  present,
  PROJECT,
  route,
  TEXT,
  type GitLabRoute,
} from './route.js';
import { ROLES } from './stored.js';

const REPOSITORY = `${PROJECT}/repository`;

/** Branches, commits and files. */
export function repositoryFileRoutes(gitlab: GitLabState): GitLabRoute[] {
  const { remote } = gitlab;
  const reading = { needs: 'reporter' } as const;
  const single = (commit: string) => commitsIn(remote, '-1', commit).map(commitJson)[0];
  const branchJson = (name: string, commit: string, username: string) => ({
    ...{ name, commit: single(commit), default: name === 'main' },
    protected: gitlab.protectedBranches.some((rule) => matches(rule.name, name)),
    can_push:
      gitlab.accessLevel(username) >= ROLES.developer &&
      !gitlab.closedBranches(username).some((pattern) => matches(pattern, name)),
  });
  const listings = new Map<string, { until: number; answer: Answer }>();
  return [
    route(
      `GET ${REPOSITORY}/branches`,
      { ...reading, allowsJobToken: true, takes: { ...PAGING, search: TEXT, page_token: TEXT } },
      (call) => {
        // GitLab keeps each answer for 30 seconds, whatever is pushed meanwhile.
        const key = JSON.stringify([call.username, call.given]);
        const kept = listings.get(key);
        if (kept && kept.until > Date.now()) return kept.answer;
        const search = (call.given.search ?? '').toLowerCase();
        const pattern = `*${search}*`.replace(/^\*\^/, '').replace(/\$\*$/, '');
        const found = [...gitlab.branchTips()].filter(([name]) =>
          matches(pattern, name.toLowerCase()),
        );
        const answer = paged(call, found, ([name, commit]) =>
          branchJson(name, commit, call.username),
        );
        listings.set(key, { until: Date.now() + 30_000, answer });
        return answer;
      },
    ),
    route(
      `GET ${REPOSITORY}/branches/{branch}`,
      reading,
      ({ params: { branch = '' }, username }) => {
        const tip = gitlab.branchTips().get(branch);
        return tip ? present(branchJson(branch, tip, username)) : notFound('Branch');
      },
    ),
    route(`DELETE ${REPOSITORY}/branches/{branch}`, { needs: 'developer' }, ({ params }) => {
      const { branch = '' } = params;
      if (!gitlab.branchTips().has(branch)) return notFound('Branch');
      if (gitlab.protectedBranches.some(({ name }) => matches(name, branch))) return NOT_ALLOWED;
      for (const pull of gitlab.pulls) {
        if (pull.state === 'open' && !pull.fork && pull.branch === branch)
          gitlab.closePull(pull.number);
      }
      remote.git('update-ref', '-d', `refs/heads/${branch}`);
      return { status: 204 };
    }),
    route(
      `GET ${REPOSITORY}/commits`,
      { ...reading, takes: { ...PAGING, ref_name: TEXT, author: TEXT } },
      (call) => {
        const { ref_name: ref = 'HEAD', author = '' } = call.given;
        const isKnown = ref.split(/\.{2,3}/).every((end) => commitOf(remote, end));
        const commits = isKnown ? commitsIn(remote, '-F', `--author=${author}`, ref) : [];
        return paged(call, commits.reverse(), commitJson);
      },
    ),
    route(`GET ${REPOSITORY}/commits/{sha}`, { ...reading, allowsJobToken: true }, ({ params }) => {
      const commit = commitOf(remote, params.sha ?? '');
      return commit ? present(single(commit)) : notFound('Commit');
    }),
    route(
      `GET ${REPOSITORY}/compare`,
      { ...reading, takes: { from: v.string(), to: v.string(), straight: v.optional(BOOLEAN) } },
      ({ given }) => {
        const [from, to] = [commitOf(remote, given.from), commitOf(remote, given.to)];
        if (!from || !to) return notFound('Ref');
        const base = given.straight ? from : (tryGit(remote, 'merge-base', from, to) ?? from);
        const commits = commitsIn(remote, `${from}..${to}`).map(commitJson);
        return present({
          ...{ commit: commits.at(-1) ?? null, commits, diffs: diffsJson(gitlab, base, to) },
          ...{ compare_timeout: false, compare_same_ref: from === to },
        });
      },
    ),
    route(
      `GET ${REPOSITORY}/merge_base`,
      { ...reading, takes: { refs: v.pipe(v.array(v.string()), v.minLength(2)) } },
      ({ given: { refs } }) => {
        const unknown = refs.filter((ref) => !commitOf(remote, ref));
        if (unknown.length > 0)
          return errorAnswer(400, `Could not find ref: ${unknown.join(', ')}`);
        const base = tryGit(remote, 'merge-base', ...refs);
        return base ? present(single(base)) : notFound('Merge Base');
      },
    ),
    route(
      `GET ${REPOSITORY}/files/{path}/raw`,
      { ...reading, allowsJobToken: true, takes: { ref: TEXT } },
      ({ params, given }) => readFile(gitlab, given.ref ?? 'HEAD', params.path, (text) => text),
    ),
    route(
      `GET ${REPOSITORY}/files/{path}`,
      { ...reading, takes: { ref: v.string() } },
      ({ params: { path }, given: { ref } }) =>
        readFile(gitlab, ref, path, (text) => ({
          ...{ file_path: path, ref, size: Buffer.byteLength(text), encoding: 'base64' },
          content: Buffer.from(text).toString('base64'),
        })),
    ),
  ];
}

export function commitJson(commit: ReturnType<typeof commitsIn>[number]) {
  const { sha, parents, message, author, committer } = commit;
  return {
    ...{ id: sha, short_id: sha.slice(0, 8), parent_ids: parents },
    ...{ title: message.split('\n')[0], message: `${message}\n`, created_at: committer.date },
    ...{ author_name: author.name, author_email: author.email, authored_date: author.date },
    ...{ committer_name: committer.name, committer_email: committer.email },
    committed_date: committer.date,
  };
}

export function diffsJson(gitlab: GitLabState, from: string, to: string) {
  return changedFiles(gitlab, from, to).map((file) => ({
    ...{ old_path: file.oldPath, new_path: file.newPath, diff: hunksOf(gitlab, [from, to], file) },
    new_file: file.status === 'A',
    renamed_file: file.status === 'R',
    deleted_file: file.status === 'D',
  }));
}

function readFile(
  { remote }: GitLabState,
  ref: string,
  path: string | undefined,
  body: (text: string) => unknown,
): Answer {
  if (!commitOf(remote, ref)) return notFound('Commit');
  if (!path || tryGit(remote, 'cat-file', '-t', `${ref}:${path}`) !== 'blob')
    return notFound('File');
  return present(body(remote.read(ref, path)));
}

/** `*` stands for any text, with slashes too. */
function matches(pattern: string, name: string): boolean {
  const parts = pattern.split('*').map((part) => part.replace(/[^\w]/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`).test(name);
}
