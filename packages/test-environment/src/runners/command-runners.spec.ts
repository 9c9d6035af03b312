import { execFileSync } from 'node:child_process';
import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { fileCommand } from './command-runners.js';

it('fills in paths and names, apart or joined', () => {
  expect(fileCommand('t {files} {names} -D={names:,} {names:|}', ['a/A.java', '-B.kt'])).toBe(
    "t a/A.java ./-B.kt A -B -D=A,-B 'A|-B'",
  );
});

it('hands any file name to the command as one unchanged word', () => {
  const name = fc.string().map((text) => `t${text.replaceAll('/', '')}`);
  const files = [...fc.sample(name, { seed: 1, numRuns: 300 }), '{names}', "$& 'é'\n"];
  const printed = execFileSync('sh', ['-c', fileCommand("printf '%s\\0' {files}", files)]);
  expect(printed.toString().split('\0')).toEqual([...files, '']);
});
