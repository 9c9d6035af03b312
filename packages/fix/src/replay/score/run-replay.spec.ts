import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { NoValidReply } from '@bugbot/agent-adapters/internal';
import { BugbotError, OutFolder } from '@bugbot/core';
import { Budget } from '@bugbot/sandbox';
import { temporaryFolder } from '@bugbot/testkit';
import { beforeEach, expect, test } from '@jest/globals';
import { runReplay } from './run-replay.js';

const usage = (costUsd) => ({ inputTokens: 10, outputTokens: 5, costUsd });
const AGREES = { outcome: 'fixed', evidence: 'reproduced', challenge: 'held', verdict: 'agrees' };
const DIFFERS = { ...AGREES, verdict: 'differs' };
const DEFERRED = { outcome: 'deferred', cause: 'agent' };
const FAILED = { outcome: 'failed', cause: 'agent' };

const crash = (number, more = {}) => ({
  commit: String(number).repeat(40),
  parent: 'f'.repeat(40),
  subject: `Fix number ${number}`,
  origin: 'history',
  issue: { id: null, shortId: `PAST-${number}` },
  event: { exceptions: [{ type: 'TypeError', value: 'no basket for Ines' }] },
  testFiles: ['basket.test.js'],
  ...more,
});

let results;
beforeEach(async () => {
  results = await OutFolder.open(temporaryFolder(), []);
});

/** Each script lists how a model's tries end. One with `throws` asks an agent that throws it. */
async function replay(
  cases,
  scripts,
  { maxCostUsd = 25, settings = {}, fresh = false, bugbotVersion = '1.0.0' } = {},
) {
  const budget = new Budget({ maxCostUsd, maxTokens: 1e6 });
  const interrupt = new AbortController();
  const { signal } = interrupt;
  const log = [];
  const models = Object.entries<object[]>(scripts).map(([name, script]) => ({
    name,
    settings,
    agent: { name, ask: ({ error }) => Promise.reject(error) },
    async tryCase({ commit }, { agent }) {
      log.push(`${name} ${commit[0]}`);
      const { throws, interrupts, rejects, ...ending } = script.shift();
      if (rejects) throw rejects;
      if (throws) await agent.ask({ signal, error: throws }).catch(() => null);
      if (interrupts) interrupt.abort();
      const none = { evidence: null, cause: null, challenge: null, verdict: null };
      const texts = { reason: 'Why.', verdictReason: null, teamDiff: '+a', bugbotDiff: '+b' };
      const result = { commit, model: name, usage: usage(1), durationMs: 61_000 };
      budget.record(ending.usage ?? result.usage);
      return { ...none, ...texts, ...result, ...ending };
    },
  }));
  const out = await OutFolder.open(temporaryFolder(), []);
  const onProgress = (event) => event.message && log.push(event.message);
  const found = { cases, passedOver: [], notes: [] };
  const report = await runReplay(
    { out, budget, secrets: [], now: () => new Date(0), signal, onProgress },
    { found, models, results, fresh, bugbotVersion, maxCostUsd, release: () => Promise.resolve() },
  );
  const [announced, ...tried] = log;
  return { report, announced, tried, markdown: readFileSync(out.path('report.md'), 'utf8') };
}

test('models are compared crash by crash, and a miss adds to the cost of each fix that agrees', async () => {
  const unjudged = { ...AGREES, verdict: 'unjudged' };
  const { report, announced, tried, markdown } = await replay([crash(1), crash(2), crash(3)], {
    large: [AGREES, { ...AGREES, evidence: 'tested' }, DIFFERS],
    small: [DEFERRED, unjudged, { ...AGREES, usage: usage(null) }],
  });

  expect(announced).toMatch(/^Replaying 3 crashes with large, small\. It may spend up to \$25\.00/);
  expect(tried.slice(0, 3)).toEqual(['large 1', 'small 1', 'large 2']);
  expect(report.totals).toMatchObject([
    {
      fixed: { count: 3, of: 3 },
      reproducedAgreeing: { count: 1, of: 2 },
      costPerAgreeingUsd: 1.5,
    },
    {
      fixed: { count: 2, of: 3 },
      agreeing: { count: 1, of: 1 },
      unjudged: 1,
      costPerAgreeingUsd: null,
    },
  ]);
  expect(markdown).toContain('| Fixed | 3 of 3 (44–100%) | 2 of 3 (21–94%) |');
  expect(markdown).toContain('| Cost for each fix that agrees | $1.50 | unknown |');
  expect(markdown).toMatch(/```diff\n\+a\n```[^]+```diff\n\+b\n```/);
  expect(markdown).toContain('no model is clearly ahead');
  expect(JSON.stringify(report)).not.toContain('Ines');
});

test('a run stops at max-cost, and the next one pays only for what is left', async () => {
  const cases = [crash(1), crash(2), crash(3)];
  const cut = { outcome: 'skipped', cause: 'budget' };

  const first = await replay(cases, { large: [AGREES, cut] }, { maxCostUsd: 2 });
  const second = await replay(cases, { large: [AGREES, DEFERRED] });
  const third = await replay(cases, { large: [] });

  expect(first.report).toMatchObject({
    error: null,
    usage: { costUsd: 2 },
    totals: [{ fixed: { count: 1, of: 1 }, unfinished: 2, usage: { costUsd: 1 } }],
  });
  expect(second.tried).toEqual(['large 2', 'large 3']);
  expect(second.report).toMatchObject({
    usage: { costUsd: 2 },
    totals: [{ usage: { costUsd: 3 } }],
  });
  expect(third.announced).toContain('Saved earlier: 3 of 3 results. It costs nothing.');
  expect(third.report.totals).toEqual(second.report.totals);
});

test('a result of another version of bugbot is not reused', async () => {
  await replay([crash(1)], { large: [AGREES] });

  const { tried, report } = await replay(
    [crash(1)],
    { large: [DIFFERS] },
    { bugbotVersion: '1.1.0' },
  );

  expect(tried).toEqual(['large 1']);
  expect(report.bugbotVersion).toBe('1.1.0');
});

const down = new BugbotError('provider', 'The provider is overloaded (529).');
const unchallenged = { ...AGREES, challenge: 'not-run' };

test.each([
  ['an outage', { ...FAILED, throws: down }, 'outage', 'provider'],
  ['an outage in the challenge', { ...unchallenged, throws: down }, 'outage', 'provider'],
  [
    'no answer in time',
    { ...FAILED, cause: 'timeout', usage: { ...usage(0), outputTokens: 0 } },
    'outage',
    'provider',
  ],
  ['a challenge past the budget', { ...unchallenged, usage: usage(30) }, 'budget', undefined],
  ['tests that cannot run', { outcome: 'skipped', cause: 'environment' }, 'environment', 'setup'],
  ['a broken tool', { ...FAILED, cause: 'tooling' }, 'environment', 'setup'],
  ['a commit that cannot be set up', { rejects: new Error('No space.') }, 'environment', 'setup'],
  ['an interruption', { ...DIFFERS, interrupts: true }, 'stopped', 'interrupted'],
  ['a refused key', { rejects: new BugbotError('access', 'Refused.') }, 'stopped', 'access'],
])('%s is neither counted nor saved', async (_name, ending, cause, errorKind) => {
  const { report } = await replay([crash(1)], { large: [ending] });

  expect(report.crashes).toMatchObject([{ results: [], unfinished: [{ cause }] }]);
  expect(report.totals).toMatchObject([{ fixed: { of: 0 }, unfinished: 1 }]);
  expect(report.error?.kind).toBe(errorKind);
  expect(readdirSync(results.dir)).toEqual([]);
});

test.each([
  ['no valid reply', { ...FAILED, throws: new NoValidReply('It only chatted') }],
  ['running out of time', { ...FAILED, cause: 'timeout' }],
  ['a deferral that used up the budget', { ...DEFERRED, usage: usage(30) }],
])("%s is the model's own miss", async (_name, ending) => {
  const { report } = await replay([crash(1)], { large: [ending] });

  expect(report).toMatchObject({ error: null, totals: [{ fixed: { count: 0, of: 1 } }] });
  expect(readdirSync(results.dir)).toHaveLength(1);
});

test('a model that is down twice in a row is left alone, and the other goes on', async () => {
  const outage = { ...FAILED, throws: down };
  const scripts = { large: [outage, outage], small: [AGREES, AGREES, AGREES] };

  const { report, markdown } = await replay([crash(1), crash(2), crash(3)], scripts);

  expect(report).toMatchObject({ error: null, totals: [{ unfinished: 3 }, { unfinished: 0 }] });
  expect(markdown).toContain('their totals do not compare yet');
});

test('a result is reused only for the same crash, model and settings', async () => {
  const triesOf = async (one, name = 'large', given = {}) =>
    (await replay([one], { [name]: [AGREES] }, given)).tried.length;
  await triesOf(crash(1));

  expect(await triesOf(crash(1, { origin: 'named' }))).toBe(0);
  expect(await triesOf(crash(1, { event: { exceptions: [] } }))).toBe(1);
  expect(await triesOf(crash(1), 'small')).toBe(1);
  expect(await triesOf(crash(1), 'large', { settings: { attempts: 1 } })).toBe(1);
  expect(await triesOf(crash(1), 'large', { fresh: true })).toBe(1);
  for (const file of readdirSync(results.dir)) writeFileSync(results.path(file), '{"version":1,');
  expect(await triesOf(crash(1))).toBe(1);
});

test('a subject, a reason and a diff stay text in Markdown', async () => {
  const ending = { ...AGREES, reason: '<img src=x>', bugbotDiff: '```\n# Heading' };

  const { markdown } = await replay([crash(1, { subject: 'a | <b> @ana' })], { large: [ending] });

  expect(markdown).toContain('| `1111111` a \\| \\<b> `@ana` | fixed (reproduced) | agrees |');
  expect(markdown).not.toMatch(/[^\\]<img/);
  expect(markdown).toContain('````diff\n```\n# Heading\n````');
});

test("the team's failing test is quoted without its stack", async () => {
  const verdictReason = 'It fails at noon: 1 !== 0 at Test.run (a.test.js:6:10) at node:run:2:1';

  const { markdown } = await replay([crash(1)], { large: [{ ...DIFFERS, verdictReason }] });

  expect(markdown).toContain('\nIt fails at noon: 1 !== 0\n');
});
