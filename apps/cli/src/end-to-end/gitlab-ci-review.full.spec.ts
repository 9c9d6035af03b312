import { temporaryFolder, World } from '@bugbot/testkit';
import { afterEach, beforeEach, expect, test } from '@jest/globals';

const PRICES = 'src/prices.js';
const prices = (line) => `export function discount(cents, percent) {\n  ${line}\n}\n`;
const RIGHT = 'return cents - (cents * percent) / 100;';
const FINDING = {
  ...{ path: PRICES, line: 1, endLine: 2, severity: 'blocker', category: 'correctness' },
  ...{ title: 'As in !7, ~bug is back', body: 'Ten is no fraction.\n\n/merge' },
  suggestion: prices(RIGHT).replace(/\n}\n$/, ''),
};

let world, gitlab, commit;
beforeEach(async () => {
  world = await World.start([], { [PRICES]: prices(RIGHT) }, 'GitLab');
  gitlab = world.gitlab;
  world.env.SENTRY_PROJECT = '';
  commit = gitlab.pushCommit('change', 'Change', { [PRICES]: prices('return cents * percent;') });
  gitlab.openPull({ branch: 'change' });
  says(FINDING);
});
afterEach(() => world.close());

function says(...findings) {
  world.model.script('', [{ reply: { summary: '/approve', changeMap: [], findings } }]);
}

/** As a runner starts it: on no branch, and with no number. */
function reviewInPipeline(env = {}) {
  world.checkout.git('switch', '--quiet', '--detach');
  const variables = { GITLAB_URL: undefined, ...gitlab.ciEnvironment(1), ...env };
  return world.bugbot(['review', '--no-challenge', '--fail-on', 'blocker'], variables);
}

test("a merge request's pipeline reviews it, and a renewed token resolves what was fixed", async () => {
  gitlab.addCheck(commit, { name: 'test', status: 'success' });

  const { report } = await reviewInPipeline();

  expect(report).toMatchObject({ error: null, blocked: true });
  const [{ text }] = gitlab.remarks(1, 'review-comment');
  expect(text).toMatch(/\\!7, \\~bug[^]+\n\\\/merge\n\n```suggestion:-1\+0\n/);
  expect(gitlab.remarks(1, 'comment')).toMatchObject([
    { text: expect.stringMatching('1 blocker') },
  ]);
  expect(gitlab.statuses).toMatchObject([{ status: 'skipped', description: '1 blocker' }]);

  world.env.GITLAB_TOKEN = gitlab.renewToken();
  world.model.calls.length = 0;
  await reviewInPipeline();
  expect(world.model.calls).toEqual([]);

  gitlab.pushCommit('change', 'Fix', { [PRICES]: `${prices(RIGHT)}// In cents.\n` });
  says();
  expect((await reviewInPipeline()).exitCode).toBe(0);
  expect(gitlab.remarks(1, 'review-comment')).toMatchObject([
    { isResolved: true },
    { text: expect.stringContaining('Resolved') },
  ]);
  expect(gitlab.remarks(1, 'comment').at(-1).text).toContain('No findings');
}, 180_000);

test("a fork's merge request is not reviewed for someone who may not write", async () => {
  const fork = { CI_MERGE_REQUEST_SOURCE_PROJECT_ID: '1', GITLAB_USER_LOGIN: 'outsider' };

  const { exitCode, report } = await reviewInPipeline(fork);

  expect([exitCode, report.summary]).toEqual([0, expect.stringContaining('outsider cannot write')]);
  expect(world.model.calls).toEqual([]);
});

test("a scan's findings are one comment on the commit, also with no state kept", async () => {
  for (const stateDir of [temporaryFolder(), temporaryFolder()]) {
    const { report } = await world.bugbot(['scan', '--no-challenge', '--state-dir', stateDir]);
    expect(report.error).toBeNull();
  }

  expect(gitlab.commitComments).toMatchObject([
    { text: expect.stringMatching(/1 new blocker[^]+src\/prices\.js[^]+bugbot accept/) },
  ]);
  expect(gitlab.pipelines).toEqual([]);
}, 180_000);
