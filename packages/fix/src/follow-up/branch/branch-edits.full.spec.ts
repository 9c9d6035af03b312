import { describe, expect, test } from '@jest/globals';
import { notePathOf, SampleBranch, toPatch } from '../../../testing/sample-branch.js';

const lines = (...all) => all.map((line) => `${line}\n`).join('');
const a = (first = 'a1', last = 'a5') => lines(first, 'a2', 'a3', 'a4', last);
const FILES = { 'a.js': a(), 'b.js': 'b\n', 'test/all.js': 'old test\n' };
const TWO_FIXES = { 'SHOP-1': { 'a.js': a('fixed') }, 'SHOP-2': { 'b.js': 'fixed\n' } };
const SECOND = 'fix(sentry): SHOP-2 It crashes';
const twoFixes = () => SampleBranch.create(FILES, TWO_FIXES);

describe("a branch with only bugbot's commits", () => {
  test('is read as fixes and deferrals, with the verdicts of their notes', async () => {
    const changes = { 'SHOP-1 SHOP-3': { 'a.js': a('fixed') }, 'SHOP-2': null };
    const branch = await (await SampleBranch.create(FILES, changes)).read();

    expect(branch.fixes).toMatchObject([{ shortIds: ['SHOP-1', 'SHOP-3'], subject: null }]);
    expect(branch).toMatchObject({ deferred: ['SHOP-2'], hasPeoplesCommits: false, edits: [] });
    expect(branch.notes.get('SHOP-3').verdict).toMatchObject({
      outcome: 'fixed',
      challenge: 'held',
      analysis: { findings: 'What is wrong in SHOP-3.' },
    });
    expect(await branch.lift(['SHOP-3'])).toMatchObject({
      shortIds: ['SHOP-1', 'SHOP-3'],
      patch: toPatch({ 'a.js': a('fixed') }),
    });
  });

  test('loses a dropped fix without a trace, and keeps the test that was appended after its own', async () => {
    const sample = await SampleBranch.create(FILES, {
      'SHOP-1': { 'a.js': a('fixed'), 'test/all.js': lines('old test', 'one') },
      'SHOP-2': { 'b.js': 'fixed\n', 'test/all.js': lines('old test', 'one', 'two') },
    });
    const rest = await (await sample.read()).without(['SHOP-1']);
    await sample.push(rest);

    expect(rest.stillResolved).toEqual([]);
    expect(sample.subjects()).toEqual([SECOND]);
    expect(['a.js', 'test/all.js', notePathOf('SHOP-1')].map((one) => sample.file(one))).toEqual([
      a(),
      lines('old test', 'two'),
      null,
    ]);
  });

  test('refuses to replay a patch that the check refuses', async () => {
    const branch = await (await twoFixes()).read();
    const { edits } = await branch.with(['SHOP-2'], toPatch({ 'b.js': 'bad\n' }), null);

    await expect(branch.replay(edits, async (_, [{ path }]) => `Not ${path}.`)).rejects.toThrow(
      'Not b.js.',
    );
  });
});

describe("a branch with a person's work", () => {
  test('keeps a file that they amended into the commit of a dropped fix', async () => {
    const sample = await twoFixes();
    sample.amend({ 'mine.js': 'mine\n' });
    const amended = sample.desk.git('rev-parse', 'HEAD');
    const after = await sample.push(await (await sample.read()).without(['SHOP-2']));

    expect(after).toMatchObject({ peoplesCommits: [amended], shortIds: ['SHOP-1'] });
    expect([sample.file('b.js'), sample.file('mine.js')]).toEqual(['b\n', 'mine\n']);
    expect(sample.file(notePathOf('SHOP-2'))).toBeNull();
  });

  test.each([
    ['an amendment', (sample) => sample.amend({ 'b.js': 'fixed\nmine\n' })],
    ['a committed suggestion', ({ desk }) => desk.commit('Update b.js', { 'b.js': 'mine\n' })],
  ])('is not stripped of %s in the lines of a fix', async (_, change) => {
    const sample = await twoFixes();
    change(sample);
    const theirs = sample.file('b.js');
    sample.moveMain({ 'b.js': 'other\n' });
    const branch = await sample.read();

    expect(await branch.without(['SHOP-2'])).toEqual({ blockedBy: ['b.js'] });
    expect(await branch.rebased()).toEqual({ blockedBy: ['b.js'] });
    await expect(branch.replay([{ kind: 'without', shortIds: ['SHOP-2'] }])).rejects.toThrow(
      "a person's changes in b.js",
    );
    expect(await branch.lift(['SHOP-2'])).toMatchObject({
      patch: toPatch({ 'b.js': theirs }),
      entangled: ['b.js'],
    });
  });

  test('has a conflicting fix taken out, the base merged in, and the fix redone', async () => {
    const sample = await twoFixes();
    sample.desk.commit('Mine', { 'mine.js': 'mine\n' });
    const main = sample.moveMain({ 'b.js': 'other\n' });
    const merged = await (await sample.read()).rebased();
    const patch = toPatch({ 'b.js': 'other, fixed\n' });
    const after = await sample.push(await merged.with(['SHOP-2'], patch, null));

    expect(sample.subjects().slice(2)).toEqual(['Mine', 'drop SHOP-2', 'merge', 'fix SHOP-2']);
    expect(after).toMatchObject({ base: main, shortIds: ['SHOP-1', 'SHOP-2'], stillResolved: [] });
    expect(await after.lift(['SHOP-2'])).toMatchObject({ patch, entangled: [] });
    expect(sample.file('mine.js')).toBe('mine\n');
  });
});
