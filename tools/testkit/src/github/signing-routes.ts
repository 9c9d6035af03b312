import path from 'node:path';
import { execaSync } from 'execa';
import { GIT_ENVIRONMENT } from '../sample-repository.js';
import type { Answer } from '../stand-in.js';
import { temporaryFolder } from '../temporary-folder.js';
import type { GitHubState } from './github-state.js';
import { page, records, tokenOf, validationFailed, type Call, type Route } from './route.js';

/** The rules of branches, and the writing of git objects, which GitHub signs for a bot. */
export function signingRoutes(github: GitHubState): Route[] {
  const writes = { blobs: createBlob, trees: createTree, commits: createCommit, refs: createRef };
  return [
    {
      operation: 'GET /repos/{owner}/{repo}/rules/branches/{branch}',
      needs: 'metadata: read',
      answer: (call) => {
        const active = github.rules.filter(({ branches }) =>
          branches.test(call.params.branch ?? ''),
        );
        return page(
          call,
          active.map(({ type, parameters }) => ({ type, parameters })),
        );
      },
    },
    ...Object.entries(writes).map(([kind, create]): Route => ({
      operation: `POST /repos/{owner}/{repo}/git/${kind}`,
      needs: 'contents: write',
      answer: (call) => {
        try {
          return create(github, call);
        } catch (error) {
          return validationFailed({ message: String(error) });
        }
      },
    })),
  ];
}

function createBlob(github: GitHubState, { body }: Call): Answer {
  const content = Buffer.from(String(body.content), body.encoding === 'base64' ? 'base64' : 'utf8');
  return { status: 201, body: { sha: git(github, ['hash-object', '-w', '--stdin'], content) } };
}

function createTree(github: GitHubState, { body }: Call): Answer {
  const env = { GIT_INDEX_FILE: path.join(temporaryFolder(), 'index') };
  const entries = records(body.tree).map(({ mode, sha, path: file }) => {
    const entry = typeof sha === 'string' ? `${String(mode)} ${sha}` : `0 ${'0'.repeat(40)}`;
    return `${entry}\t${String(file)}\0`;
  });
  if (entries.length === 0) return validationFailed({ field: 'tree' });
  if (typeof body.base_tree === 'string') git(github, ['read-tree', body.base_tree], '', env);
  git(github, ['update-index', '-z', '--index-info'], entries.join(''), env);
  return { status: 201, body: { sha: git(github, ['write-tree'], '', env) } };
}

function createCommit(github: GitHubState, { body, request }: Call): Answer {
  const login = github.loginOf(tokenOf(request));
  const isPlain = ['author', 'committer', 'signature'].every((field) => !(field in body));
  const verified = isPlain && login.endsWith('[bot]');
  const parents: unknown[] = Array.isArray(body.parents) ? body.parents : [];
  git(github, [
    'rev-list',
    '--quiet',
    '--objects',
    '--no-walk',
    ...[body.tree, ...parents].map(String),
  ]);

  const time = `${Math.floor(Date.now() / 1000)} +0000`;
  const author = `${login} <1+${login}@users.noreply.github.com> ${time}`;
  const lines = [
    `tree ${String(body.tree)}`,
    ...parents.map((parent) => `parent ${String(parent)}`),
    `author ${author}`,
    `committer ${verified ? `GitHub <noreply@github.com> ${time}` : author}`,
    // The request's number makes each commit a new one, as the time does on GitHub.
    ...(verified ? ['gpgsig stand-in', ' ', ` ${github.requests.length}`] : []),
    '',
    String(body.message),
  ];
  const sha = git(github, ['hash-object', '-w', '-t', 'commit', '--stdin'], lines.join('\n'));
  const verification = { verified, reason: verified ? 'valid' : 'unsigned' };
  return { status: 201, body: { sha, verification } };
}

function createRef(github: GitHubState, { body }: Call): Answer {
  const [ref, sha] = [String(body.ref), String(body.sha)];
  if (github.branchTips().has(ref.replace(/^refs\/heads\//, ''))) {
    return { status: 422, body: { message: 'Reference already exists' } };
  }
  git(github, ['update-ref', ref, sha, '']);
  return { status: 201, body: { ref, object: { type: 'commit', sha } } };
}

function git(
  { remote }: GitHubState,
  args: string[],
  input: string | Buffer = '',
  env = {},
): string {
  const options = { cwd: remote.dir, env: { ...GIT_ENVIRONMENT, ...env }, extendEnv: false, input };
  return execaSync('git', args, options).stdout;
}
