import { sampleBug, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const bug = sampleBug(1);
const DAY_MS = 86_400_000;
let world;
afterEach(() => world.close());

/** The crash came a day before the fix. All else that Sentry holds came after it. */
async function resolvedBy(message) {
  world = await World.start([bug]);
  const commit = world.checkout.commit(message, bug.fix);
  const fixedAt = Date.parse(world.checkout.git('log', '-1', '--format=%cI'));
  const [thrown] = bug.event.exception.values;
  const { title } = world.sentry.issue('SHOP-1');
  world.sentry.addRelease({ version: 'shop@77.7.7', commit });
  Object.assign(world.sentry.issue('SHOP-1'), {
    status: 'resolved',
    title: 'TypeError: the list is not there at all',
    event: {
      ...bug.event,
      release: 'shop@77.7.7',
      exception: { values: [{ ...thrown, value: 'the list is not there at all' }] },
    },
    lastSeen: new Date(fixedAt + DAY_MS),
    earlierEvents: [{ ...bug.event, title, timestamp: new Date(fixedAt - DAY_MS).toISOString() }],
    count: 987,
    comments: ['we start the sum at zero now'],
    suspectCommits: [{ commit }],
    resolvedBy: [{ commit }],
  });
  return commit;
}

test('a resolved issue is replayed with nothing that Sentry learned after the fix', async () => {
  const commit = await resolvedBy('Give an empty shelf a total');

  const { report, exitCode } = await world.bugbot(['replay', '--max-issues', '1']);

  expect(exitCode).toBe(0);
  expect(report.crashes).toMatchObject([
    {
      ...{ commit, origin: 'sentry', shortId: 'SHOP-1' },
      results: [{ outcome: 'fixed', evidence: 'reproduced', verdict: 'agrees' }],
    },
  ]);
  const prompts = world.model.calls.map(({ prompt }) => prompt).join('\n');
  expect(prompts).toContain('Reduce of empty array');
  const later = ['not there at all', 'sum at zero', '77.7.7', '987 events', 'Give an empty shelf'];
  for (const text of [...later, commit.slice(0, 7)]) expect(prompts).not.toContain(text);
  const asked = world.sentry.requests.map(({ method, url }) => `${method} ${url.pathname}`);
  expect(asked.filter((one) => /^POST|comments|tags|releases|committers/.test(one))).toEqual([]);
  expect(world.github.pulls).toEqual([]);
});

test('a commit that names its issue needs no sentry-project', async () => {
  const commit = await resolvedBy('Give an empty shelf a total\n\nFixes SHOP-1');

  const { report } = await world.bugbot(['replay', '--known-fix'], { SENTRY_PROJECT: undefined });

  expect(report.crashes).toMatchObject([
    { commit, origin: 'message', shortId: 'SHOP-1', results: [{ verdict: 'agrees' }] },
  ]);
});
