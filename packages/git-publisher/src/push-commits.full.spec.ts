import type { Patch } from '@bugbot/core';
import { writeText } from '@bugbot/core/internal';
import { GitHubStandIn, temporaryFolder } from '@bugbot/testkit';
import { Repository } from '@bugbot/workspace';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import {
  createCommits,
  GitHub,
  HeadMoved,
  locateRepository,
  pushAndOpen,
  pushCommits,
} from './internal.js';

const branch = 'sentry-fix/SHOP-1';
const date = new Date('2026-03-01');
const FIX: Patch = [
  { ...writeText('run.sh', 'true\n'), kind: 'executable' },
  { ...writeText('link', 'run.sh'), kind: 'link' },
  { ...writeText('é/logo.bin', ''), base64: Buffer.of(0, 255, 13, 10).toString('base64') },
  writeText('old', ''),
  { action: 'delete', path: 'old/cart.js' },
];

let server: GitHubStandIn, warnings: string[];
beforeEach(async () => {
  server = await new GitHubStandIn({ 'old/cart.js': 'old' }).start();
  server.pushCommit('main', 'More history');
  server.rules = [{ type: 'required_signatures', branches: /^main$/ }];
  warnings = [];
});
afterEach(() => {
  server.close();
  expect(server.faults).toEqual([]);
});

/** As a new run has them, with two commits on main. */
async function start(note = 'noted') {
  const dir = server.clone({ shallow: true }).dir;
  const env = { PATH: process.env.PATH };
  const repository = await Repository.open({ dir, scratch: temporaryFolder(), env });
  const host = new GitHub({
    location: locateRepository({}, server.cloneUrl),
    token: server.token,
    onProgress: (event) => event.type === 'warning' && warnings.push(event.message),
  });
  const parts = { repository, host };
  const baseCommit = await repository.head();
  const local = await createCommits(repository, {
    base: baseCommit,
    date,
    commits: [
      { message: 'Fix\n\nBecause.\n', patch: FIX },
      { message: 'Note', patch: [writeText('note.md', note)] },
    ],
  });
  const pull = { branch, base: 'main', title: 'Fix', body: '', draft: false };
  return {
    ...parts,
    baseCommit,
    local,
    open: () => pushAndOpen(parts, { ...pull, baseCommit, commit: local[1] }),
    push: (lease: string, commits = local) =>
      pushCommits(parts, { branch, base: 'main', commits, lease }),
  };
}

const idsOn = (name: string) => server.remote.commits(name).map(({ sha }) => sha);
const isSigned = (id: string) => server.remote.git('cat-file', 'commit', id).includes('\ngpgsig ');
const apiCommits = () => server.requests.filter(({ url }) => url.pathname.endsWith('/git/commits'));

test.each([/^main$/, /^sentry-fix\//])(
  'where a rule on %s asks for it, GitHub signs the same files with the same modes',
  async (branches) => {
    server.rules = [{ type: 'required_signatures', branches }];
    const { repository, local, open } = await start();

    const { signedCommits } = await open();

    expect(signedCommits).toEqual(idsOn(branch));
    expect(signedCommits.map(isSigned)).toEqual([true, true]);
    for (const [at, id] of local.entries()) {
      const { tree, message } = await repository.readCommit(id);
      const there = server.remote.git('show', '-s', '--format=%T %B', signedCommits[at]);
      expect(there).toBe(`${tree} ${message}`);
    }
  },
);

test('any other rule, and rules that cannot be read, leave the commits to git', async () => {
  server.rules = [
    { type: 'pull_request', branches: /^main$/ },
    { type: 'required_signatures', branches: /^release$/ },
  ];
  const first = await start();
  expect(await first.open()).not.toHaveProperty('signedCommits');
  expect(idsOn(branch)).toEqual(first.local);

  const refusal = { status: 403, body: { message: 'Upgrade to GitHub Pro' } };
  server.intercept(({ url }) => (url.pathname.includes('/rules/') ? refusal : undefined));
  const second = await start('revised');
  expect(await second.push(first.local[1])).toEqual(second.local);
  expect([...apiCommits(), ...warnings]).toEqual([]);
});

test("a repeated run finds its signed commits, also under a person's, and other work is left alone", async () => {
  const published = await (await start()).open();
  const theirs = server.pushCommit(branch, 'Polish');
  expect(await (await start()).open()).toEqual(published);
  expect(apiCommits()).toHaveLength(2);

  const other = await (await start('other')).open();
  expect(other.branch).toMatch(/-[\da-f]{7}$/);
  expect(await (await start('other')).open()).toEqual(other);
  expect(server.branchTips().get(branch)).toBe(theirs);
  expect(server.pulls).toHaveLength(2);
});

test('a branch that was created, though the answer was lost, is the only one', async () => {
  let isLost = false;
  server.intercept(async ({ url, headers, bytes }) => {
    if (isLost || !url.pathname.endsWith('/git/refs')) return undefined;
    isLost = true;
    await fetch(url, { method: 'POST', headers, body: bytes });
    return { status: 504 };
  });

  expect((await (await start()).open()).signedCommits).toEqual(idsOn(branch));
  expect(server.remote.branches()).toEqual(['main', branch]);
});

test("a person's token gets no signature, so bugbot's own commits are pushed, with a warning", async () => {
  server.login = 'ada';
  const { local, open } = await start();

  await open();

  expect(idsOn(branch)).toEqual(local);
  expect(warnings).toEqual([expect.stringContaining('did not sign for this token')]);
});

test('a tree that GitHub builds otherwise gets onto no branch', async () => {
  const wrong = { status: 201, body: { sha: server.remote.git('rev-parse', 'main^{tree}') } };
  server.intercept(({ url }) => (url.pathname.endsWith('/git/trees') ? wrong : undefined));

  await expect((await start()).open()).rejects.toThrow('nothing was pushed');
  expect(server.remote.branches()).toEqual(['main']);
});

test.each([true, false])(
  'a branch is rewritten only under its lease (signed: %s)',
  async (signs) => {
    if (!signs) server.rules = [];
    const stale = server.pushCommit(branch, 'Earlier fix');
    const head = server.pushCommit(branch, 'Polish');
    server.pushCommit('main', 'Later');
    const { repository, host, push } = await start();

    await expect(push(stale)).rejects.toBeInstanceOf(HeadMoved);
    expect(server.branchTips().get(branch)).toBe(head);

    const ids = await push(head);
    expect(ids).toEqual(idsOn(branch));
    expect(ids.map(isSigned)).toEqual([signs, signs]);
    const own = await repository.readCommit(ids[1]);
    await repository.ensureCommit(head, host.remote());
    const theirs = await repository.readCommit(head);
    const amended = { ...own, committer: theirs.committer };
    const editedOnGitHub = { ...own, author: theirs.author };
    expect([own, theirs, amended, editedOnGitHub].map(host.isOwnCommit)).toEqual([
      true,
      false,
      false,
      false,
    ]);
  },
);

test("a signed merge keeps a person's commit, and the submodule that it added", async () => {
  const clone = server.clone();
  clone.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},library`);
  clone.git('commit', '--quiet', '--message', 'Add a library');
  clone.git('push', '--quiet', server.remote.dir, `HEAD:refs/heads/${branch}`);
  const head = clone.git('rev-parse', 'HEAD');
  const tip = server.pushCommit('main', 'Later', { 'later.js': '1' });
  const { repository, host, push } = await start();
  const base = await repository.forkPoint(head, tip, host.remote());
  const { tree } = await repository.mergeTrees({ base, ours: head, theirs: tip });
  const details = { tree, message: 'Merge main', author: host.commitAuthor, date };
  const merge = await repository.commit({ ...details, parent: head, otherParents: [tip] });

  const [signed] = await push(head, [merge]);

  expect(isSigned(signed)).toBe(true);
  expect(server.remote.git('show', '-s', '--format=%H %T %P', branch)).toBe(
    `${signed} ${tree} ${head} ${tip}`,
  );
});
