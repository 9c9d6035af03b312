import { commitOf, commitsIn, tryGit } from '../host/read-git.js';
import type { SampleRepository } from '../sample-repository.js';
import type { Answer } from '../stand-in.js';
import type { GitHubState } from './github-state.js';
import { NOT_FOUND, page, type Call, type Route } from './route.js';

const MAX_INLINE_BYTES = 1024 * 1024;

export function historyRoutes(github: GitHubState): Route[] {
  return [
    {
      operation: 'GET /repos/{owner}/{repo}/git/matching-refs/{ref}',
      needs: 'contents: read',
      answer: ({ params }) => ({
        status: 200,
        body: [...github.branchTips()]
          .map(([name, sha]) => ({ ref: `refs/heads/${name}`, object: { type: 'commit', sha } }))
          .filter(({ ref }) => ref.startsWith(`refs/${params.ref}`)),
      }),
    },
    {
      operation: 'GET /repos/{owner}/{repo}/compare/{basehead}',
      needs: 'contents: read',
      answer: (call) => compare(github.remote, call),
    },
    {
      operation: 'GET /repos/{owner}/{repo}/pulls/{pull_number}/commits',
      needs: 'pull-requests: read',
      answer: (call) => {
        const pull = github.pulls.find(({ number }) => number === Number(call.params.pull_number));
        if (!pull) return NOT_FOUND;
        const base = pull.mergeCommit ? `${pull.mergeCommit}^` : pull.base;
        return page(call, commitsJson(github.remote, `${base}..${pull.headCommit}`));
      },
    },
    {
      operation: 'GET /repos/{owner}/{repo}/commits',
      needs: 'contents: read',
      answer: (call) => page(call, commitsBy(github.remote, call.query.get('author'))),
    },
    {
      operation: 'GET /repos/{owner}/{repo}/contents/{path}',
      needs: 'contents: read',
      answer: (call) => contents(github.remote, call),
    },
  ];
}

function compare(remote: SampleRepository, call: Call): Answer {
  const [base, head] = (call.params.basehead ?? '')
    .split('...')
    .map((ref) => commitOf(remote, ref));
  if (!base || !head) return NOT_FOUND;
  const mergeBase = tryGit(remote, 'merge-base', base, head);
  if (!mergeBase) {
    return { status: 404, body: { message: `No common ancestor between ${base} and ${head}.` } };
  }
  const commits = commitsJson(remote, `${base}..${head}`);
  const [upToDate, outOfDate] =
    mergeBase === head ? ['identical', 'behind'] : ['ahead', 'diverged'];
  const status = mergeBase === base ? upToDate : outOfDate;
  const paged = page(call, commits);
  const summary = { status, total_commits: commits.length, merge_base_commit: { sha: mergeBase } };
  return { ...paged, body: { ...summary, commits: paged.body } };
}

function commitsJson(remote: SampleRepository, range: string) {
  return commitsIn(remote, range).map(({ sha, message, author, committer }) => ({
    sha,
    commit: { message, author, committer },
  }));
}

/** An author's name serves as the login of the account that has the address. */
function commitsBy(remote: SampleRepository, email: string | null) {
  return remote
    .lines('log', '--format=%H%x09%ae%x09%an')
    .map((line) => line.split('\t'))
    .filter(([, address]) => email === null || address === email)
    .map(([sha, , login]) => ({ sha, author: { login } }));
}

function contents(remote: SampleRepository, { params: { path = '' }, query }: Call): Answer {
  const ref = query.get('ref') ?? 'HEAD';
  const type = tryGit(remote, 'cat-file', '-t', `${ref}:${path}`);
  if (!type) return NOT_FOUND;
  if (type === 'tree') {
    const names = remote.lines('ls-tree', '--name-only', `${ref}:${path}`);
    return { status: 200, body: names.map((name) => ({ name, path: `${path}/${name}` })) };
  }
  const bytes = Buffer.from(remote.read(ref, path));
  const inline =
    bytes.length > MAX_INLINE_BYTES
      ? { encoding: 'none', content: '' }
      : { encoding: 'base64', content: bytes.toString('base64').replace(/.{60}/g, '$&\n') };
  return { status: 200, body: { type: 'file', path, size: bytes.length, ...inline } };
}
