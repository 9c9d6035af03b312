import { OPTIONS } from '@bugbot/config/table';
import { exitCode } from '@bugbot/core';
import { freshEnvironment, temporaryFolder } from '@bugbot/testkit';
import { describe, expect, test } from '@jest/globals';
import { actionInputs, chooseActionJob } from './action-jobs.js';
import { fix } from './index.js';
import { JOBS } from './jobs.js';

const LINE = { args: [], flags: {}, files: () => [], ask: () => Promise.resolve('') };
const TERMINAL = { paint: (_colour, text) => text, table: () => '' };
const WORK = { whole: true, named: [], issues: [], pullRequests: [{ number: 1 }] };
const step = (inputs = {}, eventName = '') => ({
  input: (name) => inputs[name] ?? '',
  eventName,
  event: () => Promise.resolve(undefined),
});

describe.each(JOBS)('$name', ({ name, command, action, serve }) => {
  /** Runs it in each way that it can be started, in a folder that is no repository. */
  async function errorsWith(given: object) {
    const request = { repo: temporaryFolder(), env: freshEnvironment(), ...given };
    const reports = await Promise.all([
      command.run(request, LINE),
      ...(action ? [action.run(request, step())] : []),
      ...(serve?.steps(WORK).map((run) => run(request)) ?? []),
    ]);
    for (const report of reports) {
      expect(JSON.parse(JSON.stringify(report))).toMatchObject({
        version: 1,
        job: name,
        usage: { inputTokens: 0, outputTokens: 0 },
        error: { message: expect.stringMatching(/\w/) },
      });
      expect(await command.text(report, TERMINAL)).not.toContain('undefined');
    }
    return [...new Set(reports.map(({ error }) => error.kind))];
  }

  test('a failure is in the report, and nothing is thrown', async () => {
    const env = { ...freshEnvironment(), TMPDIR: `${temporaryFolder()}/missing` };

    expect(await errorsWith({ env })).toHaveLength(1);
  });

  test('a bad option is a setup error', async () => {
    expect(await errorsWith({ options: { maxIssues: 'many' } })).toEqual(['setup']);
  });

  test('an aborted signal interrupts it', async () => {
    expect(await errorsWith({ signal: AbortSignal.abort() })).toEqual(['interrupted']);
  });

  test('its options are in the table, and no flag or input of its own hides one', () => {
    const flags = (command.flags ?? []).map(([usage]) => /--([\w-]+)/.exec(usage)[1]);
    const own = [...flags, ...Object.keys(action?.inputs ?? {})];

    expect(OPTIONS.flatMap(({ jobs }) => jobs)).toContain(command.optionsOf ?? name);
    expect(OPTIONS.filter((option) => own.includes(option.name))).toEqual([]);
  });
});

test('the options table names only jobs of the list', () => {
  const named = [...new Set(OPTIONS.flatMap(({ jobs }) => jobs))];

  expect(JOBS.map(({ name }) => name)).toEqual(expect.arrayContaining(named));
});

test('no two inputs of the Action have one name', () => {
  const names = actionInputs().map(({ name }) => name);

  expect(names).toEqual([...new Set(names)]);
});

test.each([
  ['fix', {}, 'schedule'],
  ['review', {}, 'pull_request'],
  ['fix', { 'sentry-org': 'acme' }, 'issue_comment'],
  ['scan', { command: 'Scan' }, 'pull_request'],
])('the Action runs %s for %j on %s', (name, inputs, event) => {
  expect(chooseActionJob(step(inputs, event)).name).toBe(name);
});

test("a job that is given no environment reads the process's", async () => {
  const before = process.env;
  process.env = { ...freshEnvironment(), SENTRY_URL: 'no address' };
  try {
    const report = await fix({ repo: temporaryFolder(), options: { dryRun: true } });

    expect(report.error.message).toMatch(/^SENTRY_URL: /);
    expect(exitCode(report)).toBe(2);
  } finally {
    process.env = before;
  }
});
