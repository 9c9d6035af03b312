import { writeText } from '@bugbot/core/internal';
import { SampleRepository, temporaryFolder } from '@bugbot/testkit';
import { Repository } from '@bugbot/workspace';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { diffByFile } from './diff-by-file.js';

const adding = (path, lines) =>
  `diff --git a/${path} b/${path}\n--- /dev/null\n+++ b/${path}\n@@ -0,0 +1 @@\n${lines.map((line) => `+${line}\n`).join('')}`;

test("git's diff is told file by file, whatever the names and the content", async () => {
  const { dir } = SampleRepository.create({ 'a b/c.sql': '-- old\r\nkept\r\n', 'gone.js': 'x\n' });
  const repository = await Repository.open({ dir, scratch: temporaryFolder(), env: process.env });
  const base = await repository.head();
  const tree = await repository.write(base, [
    writeText('a b/c.sql', '++ new\r\nkept\r\n'),
    { action: 'delete', path: 'gone.js' },
    writeText('logo.png', '\0\0'),
    writeText('é"x', 'diff --git a/y b/y\n'),
  ]);

  const { files } = diffByFile(await repository.diff(base, tree), []);

  expect(files).toMatchObject([
    { path: 'a b/c.sql', lines: ['@@ -1,2 +1,2 @@', '--- old', '+++ new', ' kept'] },
    { path: 'gone.js', added: 0, removed: 1 },
    { path: 'logo.png', lines: [] },
    { path: 'é\\"x', added: 1, removed: 0 },
  ]);
});

test('a long file is cut and hides no other, and no cut leaves part of a secret', () => {
  const lock = adding('a.lock', Array(1000).fill(`${'x'.repeat(290)}own-secret-4711`));
  const others = Array.from({ length: 31 }, (_, index) => adding(`${index}.js`, ['fix']));

  const shown = diffByFile(lock + others.join(''), ['own-secret-4711']);

  expect(shown.files[0]).toMatchObject({ added: 1000, moreLines: 701 });
  expect(shown.files[1].lines).toContain('+fix');
  expect(shown.moreFiles).toBe(2);
  expect(JSON.stringify(shown)).not.toContain('own-');
});

test('no content passes for another line or another file', () => {
  const piece = fc.constantFrom(
    'diff --git a/x b/x',
    '\r',
    '\u2028',
    '\u202E',
    '\u001B[',
    '@@',
    '-',
  );
  const line = fc.array(piece).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const { files } = diffByFile(adding('a.js', lines), []);
      expect(files).toMatchObject([{ path: 'a.js', added: lines.length, removed: 0 }]);
      for (const shown of files[0].lines.slice(1)) expect(shown).toMatch(/^\+[ -~]*$/);
    }),
    { seed: 1, numRuns: 200 },
  );
});
