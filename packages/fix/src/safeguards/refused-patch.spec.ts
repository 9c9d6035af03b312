import { writeText } from '@bugbot/core/internal';
import { SampleRepository, temporaryFolder } from '@bugbot/testkit';
import { Repository } from '@bugbot/workspace';
import { beforeEach, expect, test } from '@jest/globals';
import { refusedPatch, withCheckedPatch } from './refused-patch.js';

const settings = { protectedPaths: [], maxChangedFiles: 30, maxChangedLines: 1000 };
let context, base;

beforeEach(async () => {
  const { dir } = SampleRepository.create({
    'a.js': '\uFEFFone\r\ntwo',
    'b.js': 'own-secret-4711\n',
    'old.js': 'old\n',
  });
  const repository = await Repository.open({ dir, scratch: temporaryFolder(), env: process.env });
  context = { repository, settings, secrets: ['own-secret-4711'] };
  base = await repository.head();
});

const diffOf = async (...patch) =>
  context.repository.diff(base, await context.repository.write(base, patch));
const shown = async (diff) =>
  (await withCheckedPatch(context, base, { outcome: 'deferred', refused: { diff } })).refused.diff;

test('a kept diff gives the same bytes and modes back, where it still fits', async () => {
  const patch = [
    writeText('a.js', '\uFEFFone \r\nthree'),
    { ...writeText('bin/ä "b".sh', 'true\n'), kind: 'executable' },
    { action: 'delete', path: 'old.js' },
  ];
  const diff = await shown(await diffOf(...patch));
  const moved = await context.repository.write(base, [writeText('a.js', 'other\n')]);

  expect(await refusedPatch(context, base, { diff })).toEqual(patch);
  expect(await refusedPatch(context, moved, { diff })).toBeNull();
});

test.each([
  ['a protected path', writeText('.github/workflows/x.yml', 'x\n')],
  ['a link', { ...writeText('link', 'a.js'), kind: 'link' }],
  ["one of the run's secrets beside its change", writeText('b.js', 'own-secret-4711\nmore\n')],
  ['too much text', writeText('c.js', 'x'.repeat(40_000))],
])('a diff with %s is not kept', async (_, change) => {
  expect(await shown(await diffOf(change))).toBeNull();
});

test('text that is no part of the diff is dropped, and so is a path that leaves the tree', async () => {
  const diff = await diffOf(writeText('c.js', 'c\n'));

  expect(await shown(`Some words.\n${diff}More words.\n`)).toBe(diff);
  expect(await shown('Some words.\n')).toBeNull();
  expect(await shown(diff.replaceAll('c.js', '../c.js'))).toBeNull();
});
