import { expect, test } from '@jest/globals';
import { stackTrace } from './stack-trace.js';

const own = (name) => ({ function: name, path: 'src/a.js', line: 1, inApp: true });
const library = (name) => ({ function: name, path: null, filename: 'lib.js', inApp: false });
const linesOf = (frames) =>
  stackTrace({ exceptions: [{ type: 'Error', value: 'Bad', frames }] }).split(/\n +/);

test('library frames are folded, so that every own frame of a deep stack shows', () => {
  const many = Array.from({ length: 30 }, () => library('next'));

  expect(linesOf([library('main'), own('route'), ...many, own('load'), library('parse')])).toEqual([
    'Error: Bad',
    'at parse (lib.js)',
    'at load (src/a.js:1)',
    '… 30 library frames',
    'at route (src/a.js:1)',
    '… 1 library frame',
  ]);
});

test('a stack with no own frame is not folded away', () => {
  const lines = linesOf(Array.from({ length: 14 }, () => library('next')));

  expect(lines.slice(-2)).toEqual(['at next (lib.js)', '… 2 more']);
});
