import { fixReply, sampleBug, temporaryFolder, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const [first, second] = [1, 2].map(sampleBug);
const FIX = ['fix', '--no-challenge'];
const LIMITED = {
  status: 403,
  headers: { 'retry-after': '3000' },
  body: { message: 'You have exceeded a secondary rate limit.' },
};
let world;
afterEach(() => world.close());

/** Deferrals are published as fixes are, and take no test runs. */
async function start(bugs) {
  world = await World.start(bugs);
  for (const { marker } of bugs) world.model.script(marker, [fixReply({ decision: 'defer' })]);
  return world;
}

/** Refuses the writes whose path ends so, until the result is called. */
function refuse(ending: string) {
  let isOver = false;
  world.github.intercept(({ method, url }) =>
    !isOver && method !== 'GET' && url.pathname.endsWith(ending) ? LIMITED : undefined,
  );
  return () => (isOver = true);
}

/** Runs all stages but the last, and returns what runs that. */
async function prepare(...args: string[]) {
  const out = temporaryFolder();
  await world.bugbot([...FIX, ...args, '--stage', 'plan,solve,combine', '--out', out]);
  return () => world.bugbot([...FIX, '--stage', 'publish', '--out', out]);
}

/** Holds the first push until `other` has ended, so that it has not seen that run's pull request. */
function overtakeWith(other: () => Promise<unknown>) {
  let isHeld = false;
  world.github.intercept(async ({ url }) => {
    if (isHeld || !url.pathname.endsWith('/git-receive-pack')) return undefined;
    isHeld = true;
    await other();
    return undefined;
  });
}

const commentsOn = (shortId: string) => world.sentry.issue(shortId).comments;
const linkTo = (number: number) => [expect.stringMatching(new RegExp(`/pull/${number}\\b`))];

test('a run that cannot push names the command that finishes it with no model', async () => {
  const { github } = await start([first]);
  const end = refuse('/git-receive-pack');

  const failed = await world.bugbot(FIX);
  end();
  const [, command] = /`bugbot (.+?)`/.exec(failed.report.error.message);
  const finished = await world.bugbot(command.split(' '), { ANTHROPIC_API_KEY: '' });

  expect([failed.exitCode, failed.report.error.kind, finished.exitCode]).toEqual([
    1,
    'provider',
    0,
  ]);
  expect(github.pulls).toHaveLength(1);
  expect(commentsOn('SHOP-1')).toEqual(linkTo(1));
});

test('pr-per-fix pushes every branch, and later runs add the pull requests and their labels', async () => {
  const { github, model } = await start([first, second]);
  const args = [...FIX, '--publish', 'pr-per-fix', '--labels', 'bot'];
  // Its branch was deleted, so the name is free again.
  github.seedClosedPulls(1, () => ({ branch: 'sentry-fix/SHOP-1' }));
  const [endPulls, endLabels] = [refuse('/pulls'), refuse('/labels')];

  const { exitCode } = await world.bugbot(args);
  expect([exitCode, github.remote.branches().length]).toEqual([1, 3]);
  const calls = model.calls.length;
  endPulls();
  await world.bugbot(args);
  endLabels();
  await world.bugbot(args);

  expect(github.pulls.slice(1)).toMatchObject([{ labels: ['bot'] }, { labels: ['bot'] }]);
  expect(model.calls).toHaveLength(calls);
});

test('work on a commit that was taken off main is left, and its branch is not adopted', async () => {
  const { github } = await start([first, second]);
  github.pushCommit('main', 'Oops', { 'leaked.csv': 'By mistake\n' });
  world.checkout = github.clone({ shallow: true });
  const end = refuse('/pulls');
  await world.bugbot([...FIX, 'SHOP-1']);
  end();
  const publish = await prepare();
  github.remote.git('update-ref', 'refs/heads/main', 'main~1');

  const { exitCode, report } = await publish();
  const left = { outcome: 'skipped', reason: expect.stringContaining('no longer on main') };
  expect([exitCode, report.issues, github.pulls]).toMatchObject([0, [left, left], []]);
  await world.bugbot(FIX);

  expect(github.remote.commits(github.pulls[0].branch).flatMap(({ files }) => files)).toEqual([
    '.bugbot/shop/SHOP-1.md',
    '.bugbot/shop/SHOP-2.md',
  ]);
});

test('of two runs that end together, the later withdraws and adds what is left to the open notes', async () => {
  const { github } = await start([first, second]);
  overtakeWith(await prepare('SHOP-1'));

  const { exitCode, report } = await world.bugbot(FIX);

  expect([exitCode, report.pullRequests]).toMatchObject([0, [{ number: 1 }]]);
  expect(report.issues).toMatchObject([{ cause: 'in-pull-request' }, { outcome: 'deferred' }]);
  expect(github.pulls.map(({ state }) => state)).toEqual(['open', 'closed']);
  expect(github.pulls[1].body).toMatch(/^bugbot withdrew[^|]+\/pull\/1\. [^|]+$/);
  expect(github.remote.branches()).toHaveLength(2);
  expect([commentsOn('SHOP-1'), commentsOn('SHOP-2')]).toEqual([linkTo(1), linkTo(1)]);
});

test('the next run withdraws a double that was left open, which is not taken for declined', async () => {
  const { github } = await start([first]);
  overtakeWith(await prepare());
  const end = refuse('/pulls/2');
  expect((await world.bugbot(FIX)).exitCode).toBe(1);
  end();

  await world.bugbot(FIX);
  expect(github.pulls.map(({ state }) => state)).toEqual(['open', 'closed']);
  github.mergePull(1, new Date(github.pulls[1].closedAt.getTime() - 2000));
  const { report } = await world.bugbot(FIX);

  expect(report.issues).toMatchObject([{ cause: 'deferred-earlier' }]);
  expect(commentsOn('SHOP-1')).toEqual(linkTo(1));
});
