import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { writeText } from '@bugbot/core/internal';
import { SampleRepository, temporaryFolder } from '@bugbot/testkit';
import { expect, it } from '@jest/globals';
import { HeadMoved, Repository } from '../../internal.js';

const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
const DETAILS = {
  message: 'Fix\n\nparent of nothing\n',
  author: { name: 'Zoë', email: 'zoe@example.invalid' },
  date: new Date(5000),
};

async function open(origin: SampleRepository, ...flags: string[]) {
  const dir = temporaryFolder();
  origin.git('config', 'uploadpack.allowFilter', 'true');
  origin.git('clone', '--quiet', ...flags, `file://${origin.dir}`, dir);
  const repository = await Repository.open({ dir, scratch: temporaryFolder(), env });
  return { repository, dir, remote: { url: `file://${origin.dir}`, token: null } };
}

function snapshot(dir: string): string[] {
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .map((file) => `${file} ${readFileSync(file, 'base64')}`);
}

async function commitOn(repository: Repository, parent: string, text: string): Promise<string> {
  const tree = await repository.write(parent, [writeText('fix.txt', text)]);
  return repository.commit({ ...DETAILS, tree, parent });
}

/** Each commit changes `main.txt`. Returns the last. */
function advance(origin: SampleRepository, count: number): string {
  const start = origin.git('rev-list', '--count', 'HEAD');
  return Array.from({ length: count }, (_, at) =>
    origin.commit('On', { 'main.txt': `${start} ${at}` }),
  ).at(-1);
}

it.each([['--depth=1'], ['--filter=blob:none']])(
  'reads, merges and rewrites a branch from a clone made with %s, and leaves that as it was',
  async (flag) => {
    const origin = SampleRepository.create({ 'fix.txt': 'old' });
    const fork = advance(origin, 2);
    const tip = advance(origin, 18);
    const { repository, dir, remote } = await open(origin, flag);
    origin.git('switch', '--quiet', '--create', 'fix', fork);
    const [first, head] = ['1', '2'].map((text) => origin.commit(text, { 'fix.txt': text }));
    origin.git('switch', '--quiet', 'main');
    const before = snapshot(dir);

    expect(await repository.forkPoint(tip, head, remote)).toBe(fork);
    expect(await repository.readText(fork, 'fix.txt')).toBe('old');
    expect(await repository.log(tip, head, remote)).toMatchObject([
      { id: first, parents: [fork], message: '1', committer: { name: 'testkit' } },
      { id: head, parents: [first], message: '2' },
    ]);

    const { tree } = await repository.mergeTrees({ base: fork, ours: head, theirs: tip });
    const merge = await repository.commit({ ...DETAILS, tree, parent: head, otherParents: [tip] });
    // The remote's main is now a commit that is unknown here.
    advance(origin, 1);
    await repository.moveBranch(remote, { branch: 'fix', from: head, to: merge });
    expect(origin.lines('rev-parse', 'fix^1', 'fix^2')).toEqual([head, tip]);

    const rewritten = await commitOn(repository, tip, 'again');
    await repository.moveBranch(remote, { branch: 'fix', from: merge, to: rewritten });
    expect(origin.commits('fix')).toMatchObject([{ sha: rewritten }]);
    expect(snapshot(dir)).toEqual(before);
  },
);

it.each([['--depth=1'], ['--filter=blob:none']])(
  'rewrites a branch onto a base that has moved on again, from a clone made with %s',
  async (flag) => {
    const origin = SampleRepository.create({ 'fix.txt': 'old' });
    origin.git('branch', 'fix');
    const head = origin.git('rev-parse', 'fix');
    const tip = advance(origin, 3);
    const { repository, remote } = await open(origin, flag);
    const to = await commitOn(repository, tip, 'new');
    advance(origin, 1);

    await repository.moveBranch(remote, { branch: 'fix', from: head, to });

    expect(origin.commits('fix')).toMatchObject([{ sha: to }]);
  },
);

it("still reads one branch's history after a fetch of another's", async () => {
  const origin = SampleRepository.create({});
  const oldFork = origin.git('rev-parse', 'HEAD');
  const tip = advance(origin, 18);
  const [old, recent] = [oldFork, tip].map((fork, at) => {
    const head = origin.git('commit-tree', '-m', 'Fix', '-p', fork, 'HEAD^{tree}');
    origin.git('branch', `fix-${at}`, head);
    return head;
  });
  const { repository, remote } = await open(origin, '--depth=1');

  for (const head of [old, recent]) await repository.log(tip, head, remote);

  expect(await repository.forkPoint(tip, old, null)).toBe(oldFork);
});

it('tells unrelated commits from a history that is missing', async () => {
  const origin = SampleRepository.create({});
  const tip = advance(origin, 2);
  const other = origin.git('commit-tree', '-m', 'Alone', 'HEAD^{tree}');
  origin.git('branch', 'other', other);
  const { repository, remote } = await open(origin, '--depth=1', '--no-single-branch');

  await expect(repository.log(tip, other, null)).rejects.toThrow('git fetch --unshallow');
  expect((await repository.readCommit(tip)).parents).toEqual([origin.git('rev-parse', 'HEAD^')]);
  expect(await repository.forkPoint(tip, other, remote)).toBeNull();
  await expect(repository.log('--all', tip, remote)).rejects.toThrow('full id');
});

it('reads a commit as it was written, and refuses a tree', async () => {
  const { repository } = await open(SampleRepository.create({ a: '' }));
  const id = await commitOn(repository, await repository.head(), 'new');
  const identity = { ...DETAILS.author, date: DETAILS.date };

  const commit = await repository.readCommit(id);

  expect(commit).toMatchObject({
    parents: [await repository.head()],
    message: 'Fix\n\nparent of nothing',
    author: identity,
    committer: identity,
  });
  await expect(repository.readCommit(commit.tree)).rejects.toThrow('is not a commit');
});

it('moves a branch only from where it is expected, and can repeat that', async () => {
  const origin = SampleRepository.create({ a: '' });
  const { repository, remote } = await open(origin);
  const base = await repository.head();
  const [one, two] = await Promise.all(['1', '2'].map((text) => commitOn(repository, base, text)));
  const move = (from: string | null, to: string, branch = 'fix') =>
    repository.moveBranch(remote, { branch, from, to });

  await expect(move(one, two)).rejects.toBeInstanceOf(HeadMoved);
  await move(null, base);
  await expect(move(null, one)).rejects.toBeInstanceOf(HeadMoved);
  await expect(move(two, one)).rejects.toBeInstanceOf(HeadMoved);
  await move(base, one);
  await move(base, one);
  await expect(move(base, two)).rejects.toBeInstanceOf(HeadMoved);
  await expect(move(null, two, 'a:b')).rejects.toThrow('not a valid branch');

  origin.git('config', 'receive.denyNonFastForwards', 'true');
  await expect(move(one, two)).rejects.toThrow('non-fast-forward');
  expect(origin.git('rev-parse', 'fix')).toBe(one);
});
