import { writeText } from '@bugbot/core/internal';
import { openSample } from '../../testing/open-sample.js';
import { projectChecks, relevantChecks } from './project-checks.js';

const forbids = (word) => `! grep -rn ${word} src`;

async function checker(commands, files, options = {}) {
  const parts = await openSample(files, { contained: true });
  const logs = [];
  const onOutput = async (name) => void logs.push(name);
  const checks = projectChecks({ ...parts, ...options, commands, onOutput });
  async function check(changed) {
    const checkout = await parts.open(Object.entries(changed).map((file) => writeText(...file)));
    return checks.run('patch', checkout.box).finally(() => checkout.close());
  }
  return { check, logs };
}

it('checks the base commit only after a failure, and once for calls that overlap', async () => {
  const { check, logs } = await checker([forbids('var'), 'true'], { 'src/a.js': 'let a;\n' });

  expect((await check({ 'src/b.js': 'let b;\n' }))[0].outcome).toBe('passed');
  expect(logs).toEqual(['patch-check-1', 'patch-check-2']);

  const [[first], [second]] = await Promise.all([
    check({ 'src/b.js': 'var b;\n' }),
    check({ 'src/c.js': 'var c;\n' }),
  ]);
  expect(first).toMatchObject({ outcome: 'new-faults', detail: 'src/b.js:1:var b;' });
  expect(second).toMatchObject({ outcome: 'new-faults', detail: 'src/c.js:1:var c;' });
  expect(logs.filter((name) => name.startsWith('base'))).toEqual(['base-check-1']);
});

it('finds one new fault in the middle of a long list on standard error', async () => {
  const half = 'var old;\n'.repeat(5000);
  const { check } = await checker([`${forbids('var')} >&2`], { 'src/a.js': half + half });

  const [result] = await check({ 'src/a.js': `${half}var fresh;\n${half}` });

  expect(result).toMatchObject({ outcome: 'new-faults', detail: 'src/a.js:5001:var fresh;' });
});

it("lets no old fault of a chain's first command hide a new one of its second", async () => {
  const command = `(cd 'my app' && ${forbids('var')} && ${forbids('eval')})`;
  const { check } = await checker([command], { 'my app/src/a.js': 'var a;\n' });

  expect((await check({ 'my app/src/b.js': 'let b;\n' }))[0].outcome).toBe('no-new-faults');
  expect((await check({ 'my app/src/b.js': 'eval();\n' }))[0].detail).toBe('src/b.js:1:eval();');
});

it('takes a list of files for faults, though the tool exits with 0', async () => {
  const files = { tidyfmt: 'grep -rl "  " src; true', 'src/a.go': 'a  b\n' };
  const { check } = await checker(['sh tidyfmt -l .', 'test -z "$(grep -rl "  " src)"'], files);

  const results = await check({ 'src/b c.go': 'b  c\n' });

  expect(results.map(({ detail }) => detail)).toEqual(['src/b c.go', 'src/b c.go']);
});

it.each([
  ['no-such-linter .', /not installed/],
  ['echo getaddrinfo EAI_AGAIN registry; false', /needs the network/],
  ['false', /names no fault/],
  ['test ! -e new || ! echo JavaScript heap out of memory', /cannot run in the sandbox/],
  ['sleep 60', /did not finish in time\.$/],
  ['test -e new || sleep 60; false', /in time on the base commit/],
])('does not blame the patch for %s', async (command, reason) => {
  const timeoutMs = command.includes('sleep') ? 1500 : 60_000;
  const { check } = await checker([command], { 'src/a.js': '' }, { timeoutMs });

  expect(await check({ new: '' })).toEqual([
    { command, outcome: 'not-compared', detail: expect.stringMatching(reason) },
  ]);
});

it("leaves out the other members' checks only in a large workspace", () => {
  const commands = ['eslint .', ...Array.from('abcdefg', (name) => `(cd 'p ${name}' && tsc)`)];

  expect(relevantChecks(commands, ['p c/a.ts'])).toEqual(['eslint .', "(cd 'p c' && tsc)"]);
  expect(relevantChecks(commands.slice(0, 3), ['p c/a.ts'])).toEqual(commands.slice(0, 3));
});
