import { describe, expect, test } from '@jest/globals';
import { notePathOf, SampleBranch, toPatch } from '../../../testing/sample-branch.js';

const lines = (...all) => all.map((line) => `${line}\n`).join('');
const a = (first = 'a1', last = 'a5') => lines(first, 'a2', 'a3', 'a4', last);
const FILES = { 'a.js': a(), 'b.js': 'b\n', 'test/all.js': 'old test\n' };
const TWO_FIXES = { 'SHOP-1': { 'a.js': a('fixed') }, 'SHOP-2': { 'b.js': 'fixed\n' } };
const [FIRST, SECOND] = [1, 2].map((n) => `fix(sentry): SHOP-${n} It crashes`);
const twoFixes = () => SampleBranch.create(FILES, TWO_FIXES);

describe("a branch with only bugbot's commits", () => {
  test('has a revised fix in its old place, with its new note', async () => {
    const sample = await twoFixes();
    const revised = await (await sample.read()).with(['SHOP-1'], toPatch({ 'c.js': 'c\n' }), null);
    await sample.push(revised, [await sample.note('SHOP-1', 'Better.')]);

    expect(sample.desk.commits('HEAD').map(({ files }) => files)).toEqual([
      [notePathOf('SHOP-1'), 'c.js'],
      [notePathOf('SHOP-2'), 'b.js'],
    ]);
    expect(sample.subjects()).toEqual(['fix SHOP-1', SECOND]);
    expect(sample.file(notePathOf('SHOP-1'))).toContain('Better.');
  });

  test('turns a deferral into a fix, and takes a new deferral', async () => {
    const sample = await SampleBranch.create(FILES, { 'SHOP-1': null });
    const fixed = await (await sample.read()).with(['SHOP-1'], toPatch({ 'b.js': 'c\n' }), null);
    const other = await SampleBranch.create(FILES, { 'SHOP-2': null });
    const note = toPatch({ [notePathOf('SHOP-2')]: other.file(notePathOf('SHOP-2')) });
    const after = await sample.push(fixed.withDeferral('SHOP-2'), [
      await sample.note('SHOP-1'),
      ...note,
    ]);

    expect(after).toMatchObject({ fixes: [{ shortIds: ['SHOP-1'] }], deferred: ['SHOP-2'] });
    expect(sample.subjects()).toEqual(['fix SHOP-1', 'note SHOP-2']);
  });

  test('drops a fix together with one that changed its lines again', async () => {
    const changes = { 'SHOP-1': { 'b.js': 'one\n' }, 'SHOP-2': { 'b.js': 'two\n' } };
    const branch = await (await SampleBranch.create(FILES, changes)).read();

    expect((await branch.without(['SHOP-1'])).isEmpty).toBe(true);
    expect((await branch.without(['SHOP-2'])).shortIds).toEqual(['SHOP-1']);
  });

  test('is rebased without the fix that conflicts, and follows a renamed file', async () => {
    const sample = await twoFixes();
    const main = sample.moveMain({ 'a.js': null, 'moved.js': a('a1', 'new'), 'b.js': 'other\n' });
    const after = await sample.push(await (await sample.read()).rebased());

    expect(after).toMatchObject({ base: main, shortIds: ['SHOP-1'] });
    expect(sample.subjects()).toEqual([FIRST]);
    expect(sample.file('moved.js')).toBe(a('fixed', 'new'));
  });
});

describe("a branch with a person's work", () => {
  test('gets a revision and a drop on top, and knows its fixes afterwards', async () => {
    const sample = await twoFixes();
    const theirs = sample.desk.commit('Mine', { 'a.js': a('fixed', 'mine') });
    const branch = await sample.read();
    const patch = toPatch({ 'a.js': a('better', 'mine') });
    const revised = await sample.push(await branch.with(['SHOP-1'], patch, null));
    const after = await sample.push(await revised.without(['SHOP-1']));

    expect(after).toMatchObject({
      peoplesCommits: [theirs],
      shortIds: ['SHOP-2'],
      stillResolved: ['SHOP-1'],
    });
    expect(sample.subjects()).toEqual([FIRST, SECOND, 'Mine', 'fix SHOP-1', 'drop SHOP-1']);
    expect(sample.file('a.js')).toBe(a('a1', 'mine'));
    expect(sample.file(notePathOf('SHOP-1'))).toBeNull();
  });

  test('keeps the merge of "Update branch", and what it brought', async () => {
    const sample = await twoFixes();
    const main = sample.moveMain({ 'a.js': a('a1', 'new') });
    sample.desk.git('merge', '--no-edit', 'main');
    const merge = sample.desk.git('rev-parse', 'HEAD');
    const after = await sample.push(await (await sample.read()).without(['SHOP-1']));

    expect(after).toMatchObject({ base: main, peoplesCommits: [merge], shortIds: ['SHOP-2'] });
    expect(sample.file('a.js')).toBe(a('a1', 'new'));
  });

  test('is not merged where their own change conflicts', async () => {
    const sample = await twoFixes();
    sample.desk.commit('Mine', { 'test/all.js': 'mine\n' });
    sample.moveMain({ 'test/all.js': 'other\n' });

    expect(await (await sample.read()).rebased()).toEqual({ blockedBy: ['test/all.js'] });
  });

  test('keeps what they wrote in a note through two new notes and a drop', async () => {
    const sample = await twoFixes();
    const path = notePathOf('SHOP-1');
    const edited = sample.file(path).replace('Cure it.', 'Cure it.\n\nAsk <b>Ada</b> first.');
    sample.desk.commit('Add to the note', { [path]: edited });
    for (const findings of ['Second thought.', 'Third thought.']) {
      await sample.push(await sample.read(), [await sample.note('SHOP-1', findings)]);
    }

    expect((await sample.read()).notes.get('SHOP-1').note).toMatchObject({
      findings: 'Third thought.',
      proposedSolution: 'Cure it.\n\nAsk <b>Ada</b> first.',
    });
    const after = await sample.push(await (await sample.read()).without(['SHOP-1']));
    expect(sample.file(path)).toBe('## Proposed solution\n\nAsk <b>Ada</b> first.\n');
    expect(after.shortIds).toEqual(['SHOP-2']);
  });

  test('keeps their spelling of a note that they amended, when only its evidence is new', async () => {
    const sample = await twoFixes();
    const path = notePathOf('SHOP-2');
    const findings = 'Ask <b>Ada</b> first.';
    sample.amend({ [path]: sample.file(path).replace('What is wrong in SHOP-2.', findings) });
    const after = await sample.push(await sample.read(), [await sample.note('SHOP-2', findings)]);

    expect(after.notes.get('SHOP-2').note.findings).toBe(findings);
  });

  test("tells a change to their lines from one to the fix's", async () => {
    const sample = await twoFixes();
    sample.amend({ 'mine.js': 'mine\n' });
    sample.desk.commit('Mine', { 'a.js': a('fixed', 'mine') });
    const branch = await sample.read();
    const overwritten = async (files) =>
      branch.overwrittenBy(await sample.context.repository.write(branch.tree, toPatch(files)));

    expect(await overwritten({ 'a.js': a('better', 'mine'), 'b.js': 'better\n' })).toEqual([]);
    expect(await overwritten({ 'a.js': a('fixed'), 'mine.js': '' })).toEqual(['a.js', 'mine.js']);
  });

  test.each([
    ['amended into a file of the fix', (sample) => sample.amend({ 'b.js': 'fixed\nmine\n' })],
    [
      'wrote to settle a conflict',
      (sample) => {
        sample.moveMain({ 'b.js': 'other\n' });
        sample.desk.git('merge', '--no-commit', '--strategy=ours', 'main');
        sample.desk.commit('Merge main', { 'b.js': 'fixed\nmine\n' });
      },
    ],
  ])('knows a line that they %s', async (_, change) => {
    const sample = await twoFixes();
    change(sample);
    const branch = await sample.read();
    const patch = toPatch({ 'a.js': a('better'), 'b.js': 'fixed\n' });
    const tree = await sample.context.repository.write(branch.tree, patch);

    expect(await branch.overwrittenBy(tree)).toEqual(['b.js']);
  });

  test('leaves a note that they deleted so, until its fix or its evidence changes', async () => {
    const sample = await twoFixes();
    sample.desk.commit('No notes, please', { [notePathOf('SHOP-1')]: null });
    const branch = await sample.read();
    const [deleted, kept] = ['SHOP-1', 'SHOP-2'].map((one) => branch.notes.get(one).verdict);
    const stronger = { ...deleted, proof: { ...deleted.proof, evidence: 'reproduced' } };
    const revised = await branch.with(['SHOP-1'], toPatch({ 'a.js': a('better') }), null);

    expect((await branch.without(['SHOP-2'])).leavesNoteDeleted(deleted)).toBe(true);
    expect(branch.leavesNoteDeleted(kept)).toBe(false);
    expect(branch.leavesNoteDeleted(stronger)).toBe(false);
    expect(revised.leavesNoteDeleted(deleted)).toBe(false);
  });

  test('has no fix that they reverted, but still one whose note they deleted', async () => {
    const sample = await twoFixes();
    sample.desk.git('revert', '--no-edit', 'HEAD');
    sample.desk.commit('No notes, please', { [notePathOf('SHOP-1')]: null });
    const branch = await sample.read();

    expect(branch).toMatchObject({ shortIds: ['SHOP-1'], stillResolved: ['SHOP-2'] });
    expect(branch.notes.get('SHOP-1')).toMatchObject({ text: null, verdict: { outcome: 'fixed' } });
  });

  test('still has its fixes after they squashed it under a message of their own', async () => {
    const sample = await twoFixes();
    sample.desk.git('reset', '--soft', 'main');
    sample.desk.commit('Fix two crashes');

    expect((await sample.read()).fixes).toMatchObject([{ shortIds: ['SHOP-1', 'SHOP-2'] }]);
  });
});
