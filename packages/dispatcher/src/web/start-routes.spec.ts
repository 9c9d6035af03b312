import { beforeEach, expect, test } from '@jest/globals';
import { startRoutes } from './start-routes.js';

const URL_OF_EVENT = `https://acme.sentry.io/issues/7/events/${'a'.repeat(32)}/`;
const RUNS = { ended: 'queued', going: 'running', old: 'unknown' };
let triggers;
beforeEach(() => void (triggers = []));

const routes = startRoutes({
  repositories: [{ name: 'shop', jobs: ['fix', 'review', 'scan'], pullNumberOf: Number }],
  trigger: (trigger) => Promise.resolve(triggers.push(trigger) && 'queued'),
  run: (id) => {
    const run = { id, repository: 'shop', job: id === 'removed' ? 'follow-up' : 'fix' };
    return Promise.resolve(id === 'none' ? null : { run });
  },
  tryNow: (id) => Promise.resolve(id === 'waiting'),
  again: (id) => Promise.resolve(RUNS[id]),
});

const runNow = (body) =>
  routes.request('/', { method: 'POST', body: JSON.stringify({ repository: 'shop', ...body }) });

test('Run now asks for exactly what it names', async () => {
  await runNow({ job: 'fix', issues: [' shop-1 ', 'SHOP-1', 5002, URL_OF_EVENT] });
  await runNow({ job: 'review', pullRequest: 12 });

  expect(triggers.map(({ exactly }) => exactly)).toEqual([
    { whole: false, issues: [], named: ['SHOP-1', '5002', URL_OF_EVENT], pullRequests: [] },
    { whole: false, issues: [], named: [], pullRequests: [12] },
  ]);
});

test.each([
  [{ job: 'fix', issue: 'SHOP-1' }, 'It may name issues'],
  [{ job: 'fix', issues: [] }, 'It may name issues'],
  [{ job: 'fix', issues: Array(101).fill('SHOP-1') }, 'at most 100'],
  [{ job: 'fix', issues: ['two words'] }, 'does not name a Sentry issue'],
  [{ job: 'fix', issues: [''] }, 'does not name a Sentry issue'],
  [{ job: 'fix', issues: ['https://acme.sentry.io/settings/'] }, 'does not name a Sentry issue'],
  [{ job: 'fix', pullRequest: 1 }, 'takes no pull request'],
  [{ job: 'scan', issues: ['SHOP-1'] }, 'takes no issues'],
  [{ job: 'review' }, 'needs a pull request'],
])('bad request %# starts nothing, and is told why', async (body, error) => {
  const answer = await runNow(body);

  expect([answer.status, triggers]).toEqual([400, []]);
  expect((await answer.json()).error).toContain(error);
});

test.each([
  ['waiting', 202],
  ['ended', 409],
])('Try now on the run "%s" is answered with %d', async (id, status) => {
  expect((await routes.request(`/${id}/try-now`, { method: 'POST' })).status).toBe(status);
});

test.each([
  ['ended', 202],
  ['going', 409],
  ['old', 409],
  ['none', 404],
  ['removed', 404],
])('Run again on the run "%s" is answered with %d', async (id, status) => {
  expect((await routes.request(`/${id}/again`, { method: 'POST' })).status).toBe(status);
});
