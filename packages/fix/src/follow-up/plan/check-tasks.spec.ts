import { expect, test } from '@jest/globals';
import { checksInAWord, checkTasks } from './check-tasks.js';

const SECRET = 'the-secret-of-this-run';
const checks = (...names) => ({ failed: names.map((name) => ({ name })), passed: ['build'] });

function found(onHead, { onBase = checks(), log = '', answered = [], pushed = [] } = {}) {
  const pull = { checkOutput: () => Promise.resolve({ summary: SECRET, annotations: [], log }) };
  return checkTasks(
    { pull, head: 'abc', checks: onHead, baseChecks: () => Promise.resolve([onBase]) },
    { heard: [], answered: new Set(answered), pushed: new Set(pushed), secrets: [SECRET] },
  );
}

test("a repair gets the redacted end of the log, and leaves out the base's red check", async () => {
  const log = `${'noise\n'.repeat(3000)}${SECRET}\nexit 1`;

  const { tasks, notices } = await found(checks('lint', 'audit'), { onBase: checks('audit'), log });

  expect(tasks).toMatchObject([
    { checks: [{ name: 'lint', log: expect.stringMatching(/^noise\n[^]{9000,9999}exit 1$/) }] },
  ]);
  expect(JSON.stringify(tasks)).not.toContain(SECRET);
  expect(notices).toMatchObject([{ reason: expect.stringContaining('`audit`') }]);
});

test('an answered repair is over, until another check fails', async () => {
  const answered = (await found(checks('lint'))).tasks.map(({ id }) => id);

  expect((await found(checks('lint'), { answered })).tasks).toEqual([]);
  expect((await found(checks('lint', 'test'), { answered })).tasks).toHaveLength(1);
});

test('repairs that were pushed and not answered count towards the limit', async () => {
  expect(await found(checks('lint'), { pushed: ['repair-a', 'repair-b'] })).toMatchObject({
    tasks: [],
    notices: [{ reason: expect.stringContaining('after 2 repairs') }],
  });
});

test.each([
  ['passed', {}],
  ['failed', { ...checks('lint'), isRunning: true }],
  ['awaiting-approval', { awaitsApproval: true }],
  ['running', { isRunning: true }],
  ['unknown', { isPartial: true }],
  ['unknown', { passed: [] }],
])('checks are %s with %j', (word, more) => {
  expect(checksInAWord({ ...checks(), ...more })).toBe(word);
});
