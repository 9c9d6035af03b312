import { execaSync } from 'execa';
import { SampleRepository, temporaryFolder } from '@bugbot/testkit';
import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { Repository } from '../internal.js';
import { lineAfter } from './line-after.js';

const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };

async function cloneOf(origin: SampleRepository, ...flags: string[]) {
  const clone = new SampleRepository(temporaryFolder());
  const remote = { url: `file://${origin.dir}`, token: null };
  origin.git('config', 'uploadpack.allowFilter', 'true');
  origin.git('clone', '--quiet', ...flags, remote.url, clone.dir);
  const repository = await Repository.open({ dir: clone.dir, scratch: temporaryFolder(), env });
  return { clone, repository, remote, tip: await repository.head() };
}

it.each([['--depth=1'], ['--filter=blob:none']])(
  'blames nothing in a clone made with %s, until its own copy is deepened',
  async (flag) => {
    const origin = SampleRepository.create({ 'a.txt': 'one\ntwo\n' });
    const writer = origin.commit('Write', { 'a.txt': 'one\nTWO\n' });
    origin.commit('Add', { 'a.txt': 'one\nTWO\nthree\n' });
    const { clone, repository, remote, tip } = await cloneOf(origin, flag);
    const state = () => [clone.git('count-objects', '-v'), clone.git('rev-list', '--all')];
    const before = state();
    const history = await repository.history(tip, remote);

    expect(await history.blame(tip, 'a.txt', 2)).toBeNull();
    await history.deepen();

    expect((await history.blame(tip, 'a.txt', 2))?.id).toBe(writer);
    expect(await history.blame(tip, 'a.txt', 1)).toBeNull();
    expect(state()).toEqual(before);
  },
);

it('deepens by 300 commits at most, and never names the commit where that ends', async () => {
  const origin = SampleRepository.create({ 'a.txt': 'first\n' });
  const start = origin.commit('Write', { 'a.txt': 'old\n' });
  const commit = 'commit refs/heads/main\ncommitter t <t@example.invalid> 0 +0000\ndata 2\nOn\n';
  const input = `${commit}from ${start}\n\n${`${commit}\n`.repeat(309)}`;
  execaSync('git', ['fast-import', '--quiet'], { cwd: origin.dir, input });
  const { repository, remote, tip } = await cloneOf(origin, '--depth=1');
  const history = await repository.history(tip, remote);
  const [inner, end, beyond] = origin.lines('rev-parse', 'main~298', 'main~299', 'main~300');

  await history.deepen();

  expect([await history.find(end), await history.find(beyond)]).toEqual([end, null]);
  expect((await history.change(inner))?.id).toBe(inner);
  expect(await history.change(end)).toBeNull();
  expect(await history.blame(tip, 'a.txt', 1)).toBeNull();
  expect(await history.findOrFetch(start)).toBe(start);
  expect(await history.touching(start, tip, ['a.txt'], 5)).toEqual([]);
  expect(await history.findOrFetch('f'.repeat(40))).toBeNull();
});

it('blames past new indentation and the listed commits, in a file with any name', async () => {
  const file = ':(top) [id]*.js';
  const origin = SampleRepository.create({ [file]: 'start\n' });
  const start = origin.git('rev-parse', 'HEAD');
  const writer = origin.commit('Write', { [file]: 'total("net")\n' });
  const style = origin.commit('Quote', { [file]: "total('net')\n" });
  const ignored = `# Style\n${style}\nnonsense\n${'f'.repeat(40)}\n`;
  origin.commit('Indent', { [file]: "  total('net')\n", '.git-blame-ignore-revs': ignored });
  const { repository, tip } = await cloneOf(origin);
  const history = await repository.history(tip, null);

  expect((await history.blame(tip, file, 1))?.id).toBe(writer);
  expect(await history.touching(start, tip, [file], 5)).toHaveLength(3);
  expect(await history.lineNow(start, file, 1)).toEqual({ line: 1, fate: 'changed' });
});

it('follows each kept line through any diff', () => {
  const step = fc.record({
    kept: fc.integer({ min: 1, max: 3 }),
    gone: fc.nat(2),
    come: fc.nat(2),
  });
  const property = fc.property(fc.array(step, { maxLength: 6 }), (steps) => {
    const [hunks, pairs] = [[], []];
    let [old, now] = [0, 0];
    for (const { kept, gone, come } of steps) {
      const side = (at, count) => (count === 1 ? at + 1 : `${count ? at + 1 : at},${count}`);
      if (gone + come > 0) hunks.push(`@@ -${side(old, gone)} +${side(now, come)} @@`);
      [old, now] = [old + gone, now + come];
      for (let count = 0; count < kept; count++) pairs.push([++old, ++now]);
    }
    for (const [from, line] of pairs) {
      expect(lineAfter(hunks.join('\n'), from)).toEqual({ line, fate: 'kept' });
    }
  });
  fc.assert(property, { seed: 1 });
});
