import type { Test } from './test-rules.js';

/**
 * The tests that a runner's name stands for. Runners add groups, parameters and numbers to a name,
 * and Minitest and Pest respell it.
 */
export function testsNamed(tests: Test[], reported: string): Test[] | undefined {
  const parts = reported
    .split(/ > | → /)
    .map((part) => part.trim())
    .reverse();
  const bare = parts
    .map((part) => part.split(/[[(]| with (data ?set|\()/)[0]?.trim() ?? '')
    .flatMap((part) => [part, ...part.split('::').reverse()]);
  const matchers = [
    (name: string) => name === parts[0] || reported.endsWith(` > ${name}`),
    ...[parts[0] ?? '', ...bare].flatMap((part) => [
      (name: string) => name === part,
      (name: string) => spelling(name) === spelling(part),
    ]),
  ];
  const titled = tests.filter(({ name }) => spelling(name) !== '');
  return matchers
    .map((fits) => titled.filter(({ name }) => fits(name)))
    .find((it) => it.length > 0);
}

function spelling(name: string): string {
  return name.replace(/^(test_(\d{4}_)?|it )/, '').replace(/[^\p{L}\p{N}]/gu, '');
}
