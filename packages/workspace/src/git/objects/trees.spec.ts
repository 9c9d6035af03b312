import { writeText } from '@bugbot/core/internal';
import { SampleRepository, temporaryFolder } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Repository } from '../../index.js';

// Names that sort differently as files and as folders.
const name = fc.constantFrom('a', 'a.b', 'a-b', 'a0', 'é', 'B c');
const files = fc
  .array(fc.array(name, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 8 })
  .map((all) => all.map((parts) => parts.join('/')))
  .map((paths) => paths.filter((one) => !paths.some((other) => other.startsWith(`${one}/`))));

test('an edited tree is the one that git makes of the same files', async () => {
  const property = fc.asyncProperty(files, files, async (before, after) => {
    const filled = (paths) => Object.fromEntries(paths.map((file) => [file, file]));
    const sample = SampleRepository.create(filled(before));
    const scratch = temporaryFolder();
    const repository = await Repository.open({ dir: sample.dir, scratch, env: process.env });
    const gone = before.filter((file) => !after.includes(file));
    const added = after.filter((file) => !before.includes(file));

    const tree = await repository.write(await repository.head(), [
      ...added.map((file) => writeText(file, file)),
      ...gone.map((path) => ({ action: 'delete', path })),
    ]);

    expect(tree).toBe(SampleRepository.create(filled(after)).git('rev-parse', 'HEAD^{tree}'));
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a patch keeps odd names and its exact bytes, whatever the attributes say', async () => {
  const sample = SampleRepository.create({ '.gitattributes': '* text eol=lf ident\n' });
  const scratch = temporaryFolder();
  const repository = await Repository.open({ dir: sample.dir, scratch, env: process.env });
  const head = await repository.head();
  const names = ['"quoted"', '-flag', ':magic', 'a\tb\nc', 'é/ x '];
  const patch = names.map((file) => writeText(file, `${file} $Id: kept $\r\n`));

  expect(await repository.patch(head, await repository.write(head, patch))).toEqual(patch);
});

test('the same edits give the same tree in any steps, and another tree on another commit', async () => {
  const sample = SampleRepository.create({ a: '0' });
  const scratch = temporaryFolder();
  const repository = await Repository.open({ dir: sample.dir, scratch, env: process.env });
  const head = await repository.head();
  const [a, b] = [writeText('a', '1'), writeText('new/b', '1')];

  const both = await repository.write(head, [a, b]);
  const other = sample.commit('Add c', { c: '' });

  expect(await repository.write(await repository.write(head, [b]), [a])).toBe(both);
  expect(await repository.patch(head, await repository.write(head, [b]))).toEqual([b]);
  expect(await repository.patch(both, await repository.write(other, [a, b]))).toEqual([
    writeText('c', ''),
  ]);
  await expect(repository.write(both, [writeText('new', '')])).rejects.toThrow('a folder');
});

test('more commits than the cache holds can be listed at once', async () => {
  const sample = SampleRepository.create({ a: '' });
  const texts = ['1', '2', '3', '4', '5', '6'];
  const commits = texts.map((text) => sample.commit(text, { a: text }));
  const scratch = temporaryFolder();
  const repository = await Repository.open({ dir: sample.dir, scratch, env: process.env });

  expect(await Promise.all(commits.map((id) => repository.readText(id, 'a')))).toEqual(texts);
});
