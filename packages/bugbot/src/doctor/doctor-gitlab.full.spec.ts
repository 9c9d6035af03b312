import { exitCode } from '@bugbot/core';
import { sampleBug, World } from '@bugbot/testkit';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { doctor } from '../index.js';

let world: World;
beforeEach(async () => {
  world = await World.start([sampleBug(1)], {}, 'GitLab');
  world.gitlab.access.expiresAt = '2030-06-01';
});
afterEach(() => world.close());

/** By default with no model key, so that no agent starts. */
async function examine(env = {}, key = '') {
  const report = await doctor({
    repo: world.checkout.dir,
    env: { ...world.env, ANTHROPIC_API_KEY: key, ...env },
    now: () => new Date('2030-01-01T00:00:00Z'),
  });
  expect(JSON.stringify(report)).not.toContain(world.gitlab.token);
  expect(world.gitlab.writes).toEqual([]);
  return { report, checks: Object.fromEntries(report.checks.map((one) => [one.name, one])) };
}

test('a sound set-up passes, and says what a runner needs', async () => {
  world.model.script('ready set to true', [{ reply: { ready: true } }]);

  const { report, checks } = await examine({}, world.model.key);

  expect(report.checks.filter(({ state }) => state !== 'ok')).toEqual([checks['gitlab runner']]);
  expect(checks['gitlab runner'].detail).toContain('privileged = true');
  expect(checks.gitlab.detail).toContain('has the role Developer in acme/web/shop');
  expect(exitCode(report)).toBe(0);
});

test.each([
  [{ scopes: ['read_api'] }, 'failed', 'lacks the scope api. It has: read_api.'],
  [{ expiresAt: '2030-01-15' }, 'warning', 'expires on 2030-01-15'],
  [{ expiresAt: '2030-01-16' }, 'ok', 'expires on 2030-01-16'],
  [{ isRevoked: true }, 'failed', 'wrong, expired or revoked'],
])('a token with %j is %s', async (fields, state, words) => {
  Object.assign(world.gitlab.access, fields);

  const { checks } = await examine();

  expect(checks['gitlab token']).toMatchObject({ state, detail: expect.stringContaining(words) });
});

test("a job's own token is refused by name", async () => {
  const { gitlab } = world;

  const { checks } = await examine({ ...gitlab.ciEnvironment(), GITLAB_TOKEN: gitlab.jobToken });

  const { state, detail, cure } = checks['gitlab token'];
  expect([state, `${detail} ${cure}`]).toEqual(['failed', expect.stringContaining('CI_JOB_TOKEN')]);
});

test('a Reporter is told which role it takes', async () => {
  world.gitlab.user(world.gitlab.login).role = 'reporter';

  const { checks } = await examine();

  expect(checks.gitlab).toMatchObject({
    state: 'failed',
    detail: expect.stringContaining('role Reporter'),
    cure: expect.stringContaining('Developer'),
  });
});

test.each([
  [
    { member_check: true, commit_committer_check: true, author_email_regex: '@noreply.gitlab' },
    'ok',
  ],
  [{ commit_committer_name_check: true }, 'warning'],
])("the push rules %j are judged by the token's user: %s", async (rule, state) => {
  world.gitlab.user(world.gitlab.login).role = 'maintainer';
  world.gitlab.pushRule = rule;

  expect((await examine()).checks['branch rules'].state).toBe(state);
});

test('protections and push rules that are in the way are named', async () => {
  const { gitlab } = world;
  gitlab.user(gitlab.login).role = 'maintainer';
  gitlab.protectedBranches = [{ name: 'sentry*', push: 'developer' }];
  gitlab.pushRule = { reject_unsigned_commits: true, branch_name_regex: '^JIRA-' };

  const { checks } = await examine();

  expect(checks['branch rules']).toMatchObject({
    state: 'warning',
    detail: expect.stringMatching(
      /sentry\* covers sentry-fix.*main is not protected.*Reject unsigned commits.*\^JIRA- refuses/,
    ),
  });
});
