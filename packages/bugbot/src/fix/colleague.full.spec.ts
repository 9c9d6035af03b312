import { fixReply, sampleBug, World } from '@bugbot/testkit';
import { afterEach, describe, expect, test } from '@jest/globals';
import { fix } from '../index.js';

const bugs = [1, 2, 3].map(sampleBug);
let world, github, sentry;

async function start(count) {
  world = await World.start(bugs.slice(0, count));
  ({ github, sentry } = world);
}

afterEach(() => world.close());

async function run(options = {}, more = {}) {
  const repo = github.clone({ shallow: true }).dir;
  const report = await fix({
    repo,
    env: world.env,
    options: { challenge: false, ...options },
    ...more,
  });
  expect(report.error).toBeNull();
  return report;
}

/** The groups that a run would solve, and why it leaves the other issues. */
async function plan(options = {}, more = {}) {
  const { groups, issues } = await run({ stage: ['plan'], ...options }, more);
  return { groups, ...Object.fromEntries(issues.map(({ shortId, cause }) => [shortId, cause])) };
}

const permissionRequests = () =>
  github.requests.filter(({ url }) => url.pathname.endsWith('/permission'));

describe("a person's open pull request", () => {
  const open = (fields) =>
    github.openPull({ branch: 'work', fork: true, author: 'kim', ...fields });

  test('holds back the issues that it says it fixes, if its author may write', async () => {
    await start(3);
    github.collaborators = ['kim'];
    open({ title: 'Sums: fixes shop-1' });
    open({
      body: `Resolves ${sentry.url}/organizations/acme/issues/${sentry.issue('SHOP-2').id}/`,
    });
    open({ body: 'Fixes SHOP-3', author: 'visitor', association: 'MEMBER' });

    expect(await plan({ maxIssues: 1 })).toEqual({
      groups: ['SHOP-3'],
      'SHOP-1': 'in-pull-request',
      'SHOP-2': 'in-pull-request',
    });
    const read = sentry.requests.flatMap(
      ({ url }) => /\/(\d+)\/events\//.exec(url.pathname)?.[1] ?? [],
    );
    expect([...new Set(read)]).toEqual([sentry.issue('SHOP-3').id]);
  });

  test('costs no request and holds nothing back where it is closed, or names another issue', async () => {
    await start(1);
    github.collaborators = ['kim'];
    open({ body: 'Fixes SHOP-12. Related to SHOP-1.' });
    open({ body: `Fixes https://code.example/acme/shop/issues/${sentry.issue('SHOP-1').id}` });
    github.closePull(open({ body: 'Fixes SHOP-1' }).number);

    expect(await plan()).toEqual({ groups: ['SHOP-1'] });
    expect(permissionRequests()).toEqual([]);
  });
});

test('max-open-prs stops new work, but not an issue that a person names', async () => {
  await start(3);
  for (const shortId of ['SHOP-8', 'SHOP-9']) {
    const branch = `sentry-fix/${shortId}`;
    github.pushCommit(branch, 'Notes');
    github.openPull({
      branch,
      body: `| Issue | Outcome |\n|--|--|\n| \`${shortId}\` | deferred |`,
    });
  }
  github.openPull({ branch: 'work', fork: true, author: 'kim' });
  const waits = 'max-open-prs';

  expect(await plan({ maxOpenPrs: 2, maxIssues: 2 })).toEqual({
    groups: [],
    'SHOP-1': waits,
    'SHOP-2': waits,
  });
  expect((await plan({ maxOpenPrs: 3 })).groups).toHaveLength(3);
  expect(await plan({ maxOpenPrs: 4, publish: 'pr-per-fix' })).toEqual({
    groups: ['SHOP-1', 'SHOP-2'],
    'SHOP-3': waits,
  });
  expect(await plan({ maxOpenPrs: 1 }, { issues: ['SHOP-2'] })).toEqual({ groups: ['SHOP-2'] });
});

test('one fix titles its pull request, asks its assignee, and tells Sentry the cause', async () => {
  await start(1);
  const issue = sentry.issue('SHOP-1');
  const assign = (assignee) =>
    (issue.assignee = { type: 'user', id: '7', name: 'Kim', ...assignee });
  github.collaborators = ['kim-at-work', 'lee', 'acme/tills'];
  sentry.scopes.push('member:read', 'team:read');
  assign({ githubName: '@kim-at-work' });

  await run();

  const [pull] = github.pulls;
  const comment = `bugbot proposes a fix (reproduced): ${pull.url}\n\nRoot cause: The sum has no starting value.`;
  expect(pull.title).toBe(github.remote.git('log', '-1', '--format=%s', pull.branch));
  expect(pull.reviewers).toEqual(['kim-at-work']);
  expect(issue.comments).toEqual([comment]);

  // With its comment, an issue is done.
  assign({ type: 'team', name: 'tills', githubName: '@acme/tills' });
  await run();
  expect(pull.reviewers).toEqual(['kim-at-work']);

  // Without, the run is taken to have ended early.
  issue.comments.length = 0;
  await run();
  expect(pull.reviewers).toEqual(['kim-at-work', 'acme/tills']);
  expect(issue.comments).toEqual([comment]);

  // Where the token may not read the mappings, a commit shows whose address it is.
  const clone = github.clone();
  clone.git('commit', '--allow-empty', '--message=Tidy', '--author=lee <lee@shop.example>');
  clone.git('push', '--quiet', github.remote.dir, 'main');
  sentry.scopes = sentry.scopes.filter((scope) => scope !== 'member:read');
  for (const email of ['nobody@shop.example', 'lee@shop.example']) {
    issue.comments.length = 0;
    assign({ email, githubName: '@kim-at-work' });
    await run();
  }
  expect(pull.reviewers).toEqual(['kim-at-work', 'acme/tills', 'lee']);
}, 120_000);

test("a deferral's comment says why, as text", async () => {
  await start(1);
  const reason = 'Only @finance knows <b>the rate</b>.';
  world.model.script(bugs[0].marker, [fixReply({ decision: 'defer', reason })]);

  await run();

  const [comment] = sentry.issue('SHOP-1').comments;
  expect(comment).toContain(
    `deferred this issue, and wrote investigation notes: ${github.pulls[0].url}\n`,
  );
  expect(comment).toMatch(/Why: Only `@finance` knows \\<b>/);
}, 120_000);
