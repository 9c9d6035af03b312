import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { resolveOptions } from './index.js';
import { milliseconds } from './value-kinds.js';
import { OPTIONS } from './table.js';

const file = (text, name = 'config.yml') => ({ name, text });
const resolve = (sources) => resolveOptions({ given: {}, env: {}, ...sources });

test('a flag beats the environment, which beats the operator, who beats the repository', () => {
  const sources = {
    given: { sentryOrg: 'flag' },
    env: { SENTRY_ORG: 'variable' },
    operatorFile: file('sentry-org: operator'),
    repositoryFile: file('sentry-org: repository'),
  };
  const winners = Object.keys(sources).map(
    (_, index) => resolve(Object.fromEntries(Object.entries(sources).slice(index))).sentryOrg,
  );

  expect(winners).toEqual(['flag', 'variable', 'operator', 'repository']);
});

test('an empty input counts as not given', () => {
  const options = resolve({ given: { maxIssues: ' ' }, repositoryFile: file('max-issues: 9') });

  expect(options.maxIssues).toBe(9);
});

test('text from flags is read in any letter case', () => {
  const options = resolve({ given: { agent: 'Codex', dryRun: 'TRUE', issueTimeout: '90 S' } });

  expect([options.agent, options.dryRun]).toEqual(['codex', true]);
  expect(milliseconds(options.issueTimeout)).toBe(90_000);
});

test("the model's URL comes from the variable of the chosen agent", () => {
  const env = { ANTHROPIC_BASE_URL: 'http://a.test', OPENAI_BASE_URL: 'http://o.test/v1' };

  expect(resolve({ env }).modelUrl).toBe('http://a.test');
  expect(resolve({ env, operatorFile: file('agent: codex') }).modelUrl).toBe('http://o.test/v1');
});

test('every problem of a file is named at once, with its line', () => {
  const repositoryFile = file(
    'max-isues: 3\nperiod: 24\nsentry-url: https://x.test\nsentry-token: a',
  );

  expect(() => resolve({ repositoryFile })).toThrow(
    expect.objectContaining({
      kind: 'setup',
      message: expect.stringMatching(
        /^config.yml:1: .*Did you mean max-issues\?\nconfig.yml:2: .*unit.*\nconfig.yml:3: .*may not set it.*\nconfig.yml:4: .*Secrets/,
      ),
    }),
  );
});

test.each([
  ['a: 1\n\tb: 2', /config.yml:2: this is not valid YAML/],
  ['max-issues: 1\nmax-issues: 2', /config.yml:2: .*unique/],
  ['environment:\n  - !staging', /config.yml:2: .*quote/],
  ['environment: *prod', /config.yml:1: .*quotes/],
  ['max-issues 5', /lines of the form/],
])('the file %j is refused with its cause', (text, message) => {
  expect(() => resolve({ repositoryFile: file(text) })).toThrow(message);
});

test.each(['', '# nothing\n', '---\n'])('the file %j sets nothing', (text) => {
  expect(resolve({ repositoryFile: file(text) })).toEqual(resolve({}));
});

test('a file saved on Windows reads like a clean one', () => {
  const text =
    'max-issues: 7\nenvironment:\n  - eu\n  - us\nadditional-instructions: |\n  a\n  b\n';
  const saved = `\uFEFF${text.replaceAll('\n', '\r\n')}`;

  expect(resolve({ repositoryFile: file(saved) })).toEqual(resolve({ repositoryFile: file(text) }));
});

test.each([
  ['npm run lint,npm run typecheck', ['npm run lint', 'npm run typecheck']],
  ['tsc --noEmit, eslint --ext .js,.ts .', ['tsc --noEmit', 'eslint --ext .js,.ts .']],
  ['prettier --check .,flake8 --select=E,F\r\n', ['prettier --check .', 'flake8 --select=E,F']],
  ["awk -F ',' 1\nlint *.{js,ts}", ["awk -F ',' 1", 'lint *.{js,ts}']],
])('check-commands %j keeps the commas within a command', (checkCommands, expected) => {
  expect(resolve({ given: { checkCommands } }).checkCommands).toEqual(expected);
});

test('test-env takes NAME=value, with commas in the value', () => {
  const testEnv = 'HOSTS=a,b, URL=x://y?a=1,b=2\nEMPTY=';

  expect(resolve({ given: { testEnv } }).testEnv).toEqual([
    'HOSTS=a,b',
    'URL=x://y?a=1,b=2',
    'EMPTY=',
  ]);
  expect(() => resolve({ given: { testEnv: 'HOSTS' } })).toThrow('NAME=value');
});

test('a list reads the same with commas, with lines and as an array', () => {
  const items = fc.array(fc.stringMatching(/^[a-z*./]{1,6}(\{[a-z],[a-z]\})?$/));
  fc.assert(
    fc.property(items, fc.constantFrom(',', ', ', '\n', '\r\n', ',\n'), (list, separator) => {
      for (const environment of [list, list.join(separator)]) {
        expect(resolve({ given: { environment } }).environment).toEqual(list);
      }
    }),
    { seed: 1 },
  );
});

test('every option is documented in whole sentences', () => {
  expect(OPTIONS.filter(({ help }) => !/^\S.+\.$/.test(help))).toEqual([]);
});

test("host in the operator's file is the option or serve's address, and never the repository's", () => {
  expect(resolve({ operatorFile: file('host: gitlab') }).host).toBe('gitlab');
  expect(resolve({ operatorFile: file('host: 0.0.0.0') }).host).toBeUndefined();
  expect(() => resolve({ repositoryFile: file('host: gitlab') })).toThrow('may not set it');
});
