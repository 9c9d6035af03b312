import { writeText } from '@bugbot/core/internal';
import { GitHubStandIn, temporaryFolder } from '@bugbot/testkit';
import { Repository } from '@bugbot/workspace';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import {
  BaseRewritten,
  createCommits,
  GitHub,
  locateRepository,
  publishPullRequest,
} from '../index.js';
import { MAX_BODY_LENGTH } from '../hosts.js';

const branch = 'sentry-fix/SHOP-1';

let server: GitHubStandIn;
beforeEach(async () => {
  server = await new GitHubStandIn().start();
  server.pushCommit('main', 'More history');
});
afterEach(() => {
  server.close();
  expect(server.faults).toEqual([]);
});

async function publish({ file = 'cart.js', body = 'Text' } = {}) {
  const repository = await Repository.open({
    dir: server.clone({ shallow: true }).dir,
    scratch: temporaryFolder(),
    env: { PATH: process.env.PATH },
  });
  const location = locateRepository({}, await repository.originUrl());
  if (!location) throw new Error('The clone has no origin.');
  const github = new GitHub({ location, token: server.token });
  const baseCommit = await repository.head();
  const [, commit = ''] = await createCommits(repository, {
    base: baseCommit,
    date: new Date('2026-03-01'),
    commits: [
      { message: 'Fix', patch: [writeText(file, 'fixed')] },
      { message: 'Note', patch: [writeText('note.md', 'noted')] },
    ],
  });
  const pull = { commit, baseCommit, branch, base: 'main', title: 'Fix', body, draft: false };
  return publishPullRequest({ repository, github }, pull);
}

test('patches become commits in one pull request, however often they are published', async () => {
  expect(await publish()).toEqual(await publish());

  expect(server.pulls).toMatchObject([{ branch, base: 'main' }]);
  expect(server.remote.commits(branch)).toMatchObject([
    { message: 'Fix', files: ['cart.js'] },
    { message: 'Note', files: ['note.md'] },
  ]);
});

test("a person's commit on top of the branch is kept, and nothing is pushed", async () => {
  await publish();
  const theirs = server.pushCommit(branch, 'Polish');

  expect(await publish()).toMatchObject({ branch, pullRequest: { number: 1 } });
  expect(server.branchTips().get(branch)).toBe(theirs);
});

test('a branch that holds other work is left alone, and so is the second choice', async () => {
  const theirs = server.pushCommit(branch, 'Other work');

  const published = await publish();

  expect(published.branch).toBe(
    `${branch}-${server.branchTips().get(published.branch)?.slice(0, 7)}`,
  );
  expect(await publish()).toEqual(published);
  expect(server.pulls).toMatchObject([{ branch: published.branch }]);
  server.remote.git('branch', '--force', published.branch, theirs);
  await expect(publish()).rejects.toThrow('both hold other work');
  expect(server.branchTips().get(branch)).toBe(theirs);
});

test('where Actions may not open pull requests, the setting and the kept branch are named', async () => {
  server.forbidPullRequests = true;

  const published = publish();

  await expect(published).rejects.toMatchObject({ kind: 'access' });
  await expect(published).rejects.toThrow(
    'Allow GitHub Actions to create and approve pull requests',
  );
  await expect(published).rejects.toThrow(
    `${server.url}/acme/shop/compare/main...${branch}?expand=1`,
  );
  expect(server.remote.branches()).toContain(branch);
});

test('a token that may not push is told which permission it needs', async () => {
  server.permissions = ['contents: read', 'pull-requests: write'];

  const published = publish();

  await expect(published).rejects.toMatchObject({ kind: 'access' });
  await expect(published).rejects.toThrow('contents: write');
});

test('nothing is left behind by a change to a workflow, or by a body that is too long', async () => {
  await expect(publish({ file: '.github/workflows/ci.yml' })).rejects.toThrow('workflow');
  await expect(publish({ body: 'x'.repeat(MAX_BODY_LENGTH + 1) })).rejects.toThrow('Shorten');

  expect(server.remote.branches()).toEqual(['main']);
});

/** `answer` stands in for the first request of git's that ends so. */
function once(ending: string, answer: Parameters<GitHubStandIn['intercept']>[0]) {
  let isDone = false;
  server.intercept((request) => {
    if (isDone || !request.url.href.endsWith(ending)) return undefined;
    isDone = true;
    return answer(request);
  });
}

const PUSH = '/git-receive-pack';
const takeOffMain = () => server.remote.git('update-ref', 'refs/heads/main', 'main~1');
const RESET = {
  date: new Date(5000).toUTCString(),
  'x-ratelimit-remaining': '0',
  'x-ratelimit-reset': '4',
};

test.each([
  [PUSH, { status: 502 }],
  [PUSH, { status: 429, headers: { 'retry-after': '0' } }],
  [PUSH, { status: 403 }],
  // The connection ends before the answer does.
  [PUSH, { status: 200, headers: { 'content-length': '99', connection: 'close' } }],
  ['=git-receive-pack', { status: 403, headers: { 'retry-after': '0' }, body: {} }],
  ['=git-upload-pack', { status: 403, headers: RESET, body: {} }],
])('git tries again where %s is answered with %j', async (ending, answer) => {
  once(ending, () => answer);

  await publish();

  expect(server.pulls).toMatchObject([{ branch }]);
});

test('a push that arrived, though its answer was lost, leaves one branch', async () => {
  once(PUSH, async ({ url, headers: { authorization, 'content-type': type }, bytes }) => {
    const headers = { authorization, 'content-type': type };
    await fetch(url, { method: 'POST', headers, body: bytes });
    return { status: 504 };
  });

  await publish();

  expect(server.remote.branches()).toEqual(['main', branch]);
});

test('a rate limit too long to wait for is named, and the token is not blamed', async () => {
  once('=git-receive-pack', () => ({ status: 403, headers: { 'retry-after': '3000' } }));

  const error = await publish().catch((thrown: unknown) => thrown);

  expect(error).toMatchObject({ kind: 'provider', message: expect.stringContaining('rate limit') });
  expect(error.message).not.toMatch(/token|header/i);
});

test('the branch is pushed even where the whole API is out of reach', async () => {
  const limited = { status: 403, headers: { 'retry-after': '3000' } };
  const body = { message: 'You have exceeded a secondary rate limit.' };
  server.intercept(({ url }) =>
    url.pathname.startsWith('/api/') ? { ...limited, body } : undefined,
  );

  await expect(publish()).rejects.toThrow('was pushed and is kept');

  expect(server.remote.branches()).toContain(branch);
});

test('a name that another run takes during the push is left to it', async () => {
  once(PUSH, () => void server.pushCommit(branch, 'Other work'));

  expect((await publish()).branch).toMatch(/^sentry-fix\/SHOP-1-[\da-f]{7}$/);
});

test('a base that has only moved on is published on', async () => {
  once('=git-upload-pack', () => void server.pushCommit('main', 'Later'));

  expect(await publish()).toMatchObject({ branch });
});

test.each([
  ['before the push', '=git-upload-pack', undefined],
  ['while the push waits for its retry', PUSH, { status: 502 }],
])('a base that is taken off main %s is not pushed', async (_, ending, answer) => {
  once(ending, () => {
    takeOffMain();
    return answer;
  });

  await expect(publish()).rejects.toBeInstanceOf(BaseRewritten);

  expect(server.remote.branches()).toEqual(['main']);
});
