import { sampleBug, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

let world;
afterEach(() => world.close());

test('pr-per-fix publishes as the GitHub App, which also reads where there is no token', async () => {
  world = await World.start([1, 2].map(sampleBug));
  const { github } = world;
  const args = ['fix', '--no-challenge', '--publish', 'pr-per-fix', '--app-id', github.app.id];
  const env = { BUGBOT_APP_PRIVATE_KEY: github.app.privateKey };

  await world.bugbot(args, env);
  github.closePull(1);
  await world.bugbot([...args, 'SHOP-1'], { ...env, GITHUB_TOKEN: '' });

  expect(github.pulls).toHaveLength(3);
  expect(github.mintedTokens.map(({ permissions }) => permissions.contents)).toEqual([
    'write',
    'read',
    'write',
  ]);
});
