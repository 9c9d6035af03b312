import { SentryStandIn } from '@bugbot/testkit';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { Pace } from '../api/pace.js';
import { SentryClient } from '../sentry-client.js';
import { readFixes } from './read-fixes.js';

const sha = (digit) => digit.repeat(40);
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);
const eventOf = (days, environment = 'production') => ({
  ...{ environment, release: `r${days}`, timestamp: daysAgo(days).toISOString() },
  exception: [{ type: 'Error', value: `day ${days}` }],
});
let sentry, client, background;
afterEach(() => {
  jest.useRealTimers();
  sentry?.close();
  expect(sentry?.faults ?? []).toEqual([]);
});

async function start(more = {}, dialect = 'sentry') {
  sentry = await new SentryStandIn({ dialect }).start();
  const { url, token } = sentry;
  client = new SentryClient({ url, token, org: 'acme', now: () => new Date() });
  ({ background } = client);
  sentry.addIssue({ shortId: 'SHOP-1', event: eventOf(0), ...more });
  return client.issue('SHOP-1');
}

describe.each(['sentry', 'glitchtip'])('on %s', (dialect) => {
  const earlierEvents = [eventOf(1, 'staging'), eventOf(2), eventOf(3)];

  test('a sample has whole events of the chosen environments, in one request', async () => {
    const issue = await start({ earlierEvents }, dialect);
    sentry.requests.length = 0;

    expect(await background.sampleEvents(issue, 2, ['production'])).toMatchObject([
      { exceptions: [{ value: 'day 0' }], release: { version: 'r0' } },
      { exceptions: [{ value: 'day 2' }], release: { version: 'r2' } },
    ]);
    expect(sentry.requests).toHaveLength(1);
  });

  test('the event before a time is never a later one', async () => {
    const issue = await start({ earlierEvents }, dialect);

    expect((await background.eventBefore(issue, daysAgo(1.5))).release.version).toBe('r2');
    expect(await background.eventBefore(issue, daysAgo(4))).toBeNull();
  });

  test('tags come with their commonest values, and comments newest first', async () => {
    const tagCounts = { region: { a: 1, b: 7, c: 2, d: 3 } };
    const issue = await start({ tagCounts, comments: ['first', 'second'] }, dialect);

    const [{ key, total, values }] = await background.tags(issue);
    expect([key, total, values.map(({ value }) => value)]).toEqual(['region', 13, ['b', 'd', 'c']]);
    expect(await background.comments(issue)).toMatchObject([{ text: 'second' }, { text: 'first' }]);
  });

  test('what the server lacks is empty', async () => {
    const issue = await start({}, dialect);

    expect(await background.firstRelease(issue)).toBeNull();
    expect(await background.suspectCommits(issue, await client.latestEvent(issue))).toEqual([]);
    expect(await background.fixes(issue)).toEqual({ commits: [], pullRequests: [] });
  });
});

test.each([100, 1])('the release before the first is found with pages of %d', async (size) => {
  const issue = await start({ firstRelease: 'v2' });
  for (const n of [1, 2, 3]) {
    sentry.addRelease({ version: `v${n}`, commit: sha(String(n)), date: daysAgo(9 - n) });
  }
  sentry.pageSize = size;

  expect(await background.firstRelease(issue)).toEqual({
    ...{ version: 'v2', commit: sha('2') },
    previous: { version: 'v1', commit: sha('1') },
  });
});

test('a suspect commit is a hash, with its repository', async () => {
  const suspectCommits = [{ commit: sha('a'), repository: 'acme/web' }, { commit: '--output=x' }];
  const issue = await start({ suspectCommits });

  expect(await background.suspectCommits(issue, await client.latestEvent(issue))).toEqual([
    { id: sha('a'), repository: 'acme/web' },
  ]);
});

test('what was tried before a regression is not the fix', async () => {
  const resolvedBy = [{ commit: sha('a') }, 'regression', { pullRequest: 7 }, { commit: sha('b') }];
  await start();
  sentry.addIssue({ shortId: 'SHOP-2', event: eventOf(0), status: 'resolved', resolvedBy });

  const fixes = [];
  for await (const issue of client.resolvedIssues({ projects: ['shop'] })) {
    fixes.push(await background.fixes(issue));
  }
  expect(fixes).toMatchObject([{ commits: [{ id: sha('b') }], pullRequests: [{ number: 7 }] }]);
});

test('a deleted commit is passed over, and a GitLab project is known by its path', () => {
  const repository = { name: 'Acme / The Shop', url: 'https://gitlab.example/acme/shop' };
  const { commits } = readFixes({
    statusDetails: { inCommit: { id: sha('c'), repository } },
    activity: [{ type: 'set_resolved_in_release', data: { commit: null } }, null],
  });

  expect(commits).toEqual([{ id: sha('c'), repository: 'acme/shop' }]);
});

test('a long rate limit is not waited out for what is optional', async () => {
  const issue = await start();
  sentry.requests.length = 0;
  sentry.intercept(() => ({ status: 429, headers: { 'retry-after': '30' }, body: {} }));

  await expect(background.tags(issue)).rejects.toThrow('is limiting requests');
  expect(sentry.requests).toHaveLength(1);
});

test('no second has more calls than the pace allows', async () => {
  jest.useFakeTimers();
  const pace = new Pace(2);
  let started = 0;
  for (let call = 0; call < 5; call++) void pace.turn().then(() => started++);

  const counts = [];
  for (const wait of [999, 1, 1000]) {
    await jest.advanceTimersByTimeAsync(wait);
    counts.push(started);
  }
  expect(counts).toEqual([2, 4, 5]);
});
