import { sampleBug, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const FIX = ['fix', '--no-challenge', '--labels', 'bot', '--reviewers', 'kim'];
let world;
afterEach(() => world.close());

test('a fix becomes a merge request on GitLab, which a run with a new token remembers', async () => {
  world = await World.start([sampleBug(1)], {}, 'GitLab');
  const { gitlab, model, sentry } = world;
  gitlab.collaborators.push('kim');

  const { report } = await world.bugbot(FIX);
  const calls = model.calls.length;
  const again = await world.bugbot(FIX, { GITLAB_TOKEN: gitlab.renewToken('removed') });

  expect(report.issues).toMatchObject([{ outcome: 'fixed', evidence: 'reproduced' }]);
  expect(gitlab.pulls).toMatchObject([
    { labels: ['bot'], reviewers: ['kim'], body: expect.stringContaining('Fixes SHOP-1.') },
  ]);
  expect(sentry.issue('SHOP-1').comments).toEqual([
    expect.stringContaining('/gitlab/acme/web/shop/-/merge_requests/1'),
  ]);
  expect(again.report.issues).toMatchObject([{ cause: 'in-pull-request' }]);
  expect(model.calls).toHaveLength(calls);
});
