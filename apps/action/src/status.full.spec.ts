import { readFileSync } from 'node:fs';
import { sampleBug, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

let world;
afterEach(() => world.close());

test('command: status puts the totals in the job summary, with no model key and no raw title', async () => {
  world = await World.start([sampleBug(1)]);
  const { host, sentry } = world;
  sentry.issue('SHOP-1').title = 'TypeError: no | <img src=x> for jane@example.com';
  await world.bugbot(['fix', '--no-challenge']);
  host.mergePull(1);

  const { exitCode, summary, outputs } = await world.action({
    command: 'status',
    ...{ 'sentry-token': sentry.token, 'sentry-url': sentry.url, 'sentry-org': 'acme' },
  });

  expect(exitCode).toBe(0);
  expect(summary).toContain(
    '| Events a day removed | 100 (unconfirmed) |\n| Users spared | 10 (unconfirmed) |',
  );
  expect(summary).toMatch(/^\| \[`SHOP-1`\]\(http.+ \| reproduced \| 100 \| 10 \| <http.+> \|$/m);
  expect(summary).not.toMatch(/jane@|(?<!\\)<img/);
  expect(JSON.parse(readFileSync(outputs.report, 'utf8')).totals.merged).toBe(1);
});
