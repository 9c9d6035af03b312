import { GitHubStandIn, GitLabStandIn, temporaryFolder } from '@bugbot/testkit';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { ConfiguredRepository } from './configured-repository.js';
import { readServeConfig } from './read-serve-config.js';

let gitlab: GitLabStandIn;
beforeEach(async () => {
  gitlab = await new GitLabStandIn(undefined, { path: 'acme/shop', prefix: '' }).start();
});
afterEach(() => gitlab.close());

/** The stand-in's project, with both hosts' tokens among the shared secrets. */
function configured(variables: Record<string, string>, top = {}) {
  const env = { PATH: process.env.PATH, LAB: gitlab.token, HUB: 'github-token', ...variables };
  const secrets = { GITLAB_TOKEN: 'env:LAB', GITHUB_TOKEN: 'env:HUB' };
  const repositories = [{ name: 'shop', url: gitlab.cloneUrl, jobs: {} }];
  const text = JSON.stringify({ secrets, repositories, ...top });
  const config = readServeConfig({ name: 'config.yml', text }, {}, env);
  const around = { ...config, env, now: () => new Date(), stateDir: temporaryFolder() };
  return { config, shop: new ConfiguredRepository(config.repositories[0], around) };
}

const update = (shop: ConfiguredRepository) => shop.updateMirror(AbortSignal.timeout(20_000));
const logins = () => gitlab.requests.flatMap(({ headers }) => headers.authorization ?? []);

test('`host: gitlab` at the top is the option, and no address to listen on', async () => {
  const { config, shop } = configured({}, { host: 'gitlab' });

  await update(shop);

  expect(config.host).toBe('127.0.0.1');
  expect(shop.hosted).toMatchObject({ hostName: 'GitLab', path: 'acme/shop' });
  expect(configured({}, { host: '::1' }).config.host).toBe('::1');
});

test("a mirror gets no token that is another server's, and says so", async () => {
  const github = await new GitHubStandIn().start();
  const { shop: besideGitHub } = configured({ GITHUB_SERVER_URL: github.url });
  const { shop: besideGitLab } = configured({ GITLAB_URL: github.url }, { host: 'gitlab' });
  github.close();

  await expect(update(besideGitHub)).rejects.toThrow(`goes only to ${github.url}`);
  await expect(update(besideGitLab)).rejects.toThrow(`goes only to ${github.url}`);
  expect(logins()).toEqual([]);
});
