import { fix, review, scan } from '@bugbot/bugbot';
import { OidcStandIn, sampleBug, StandIn, World, type Request } from '@bugbot/testkit';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { brokerRoutes } from './broker-routes.js';

const BUG = sampleBug(1);
const NO_FINDINGS = [{ reply: { summary: 'Fine.', changeMap: [], findings: [] } }];
const now = () => new Date();

/** The real routes, on a loopback server that records and can intercept. */
class Broker extends StandIn {
  protected async handle({ method, url, headers, bytes }: Request) {
    const { app, apiUrl } = world.github;
    const ofApp = { 'app-id': app.id, 'private-key': app.privateKey, 'api-url': apiUrl };
    const settings = { ...ofApp, issuer: issuer.url, audience: this.url };
    const routes = brokerRoutes({ ...settings, allow: [] }, { now, onProgress: () => undefined });
    const init = { method, headers: { authorization: headers.authorization ?? '' } };
    const response = await routes.request(url, { ...init, body: bytes.toString() });
    return { status: response.status, body: await response.text() };
  }
}

let world: World;
let issuer: OidcStandIn;
let broker: Broker;
beforeEach(async () => {
  [world, issuer, broker] = await Promise.all([
    World.start([BUG]),
    new OidcStandIn().start(),
    new Broker().start(),
  ]);
  const { github, model, env } = world;
  github.permissions = ['contents: read', 'pull-requests: read'];
  github.appPermissions.push('checks: write');
  github.pushCommit('change', 'Change', { 'a.js': 'export const a = 1;\n' });
  github.openPull({ branch: 'change' });
  model.script('', NO_FINDINGS);
  Object.assign(env, issuer.environment());
});
afterEach(() => {
  issuer.close();
  broker.close();
  world.close();
});

function request(options = {}) {
  const given = { agent: 'openai-compatible', brokerUrl: `${broker.url}/`, ...options };
  return { repo: world.checkout.dir, env: world.env, now, options: given };
}
const reviewed = (options = {}) => review({ ...request(options), pullRequest: 1 });
const failure = (kind: string, words: string) => ({
  error: { kind, message: expect.stringContaining(words) },
});

test("a review is published as the broker's App, and the next one edits its summary", async () => {
  const { github } = world;
  // The broker outranks an App of the user's, whose key is therefore never read.
  world.env.BUGBOT_APP_PRIVATE_KEY = 'not a private key';
  expect(await reviewed({ appId: '1' })).toMatchObject({ error: null });
  const first = github.remarks(1, 'comment')[0]?.text;
  github.pushCommit('change', 'More', { 'b.js': 'export const b = 1;\n' });
  expect(await reviewed({ appId: '1' })).toMatchObject({ error: null });

  expect(github.remarks(1, 'comment')).toMatchObject([{ author: 'stand-in-app[bot]' }]);
  expect(github.remarks(1, 'comment')[0]?.text).not.toBe(first);
  expect(github.checks).toMatchObject([{ app: 'stand-in-app' }, { app: 'stand-in-app' }]);
  expect(broker.requests[0]?.json).toEqual({ job: 'review' });
});

test("a scan publishes its check with a scan's token", async () => {
  world.model.script(BUG.marker, NO_FINDINGS);

  expect(await scan(request())).toMatchObject({ error: null });
  expect(world.github.mintedTokens).toMatchObject([
    { permissions: { contents: 'read', checks: 'write' } },
  ]);
  expect(world.github.checks).toMatchObject([{ app: 'stand-in-app' }]);
});

test("a scheduled fix pushes and opens its pull request with a fix's token", async () => {
  issuer.event = 'schedule';

  expect(await fix(request({ agent: 'claude' }))).toMatchObject({ error: null });
  expect(world.github.pulls).toHaveLength(2);
  expect(broker.requests.map(({ json }) => json)).toEqual([{ job: 'fix' }]);
});

test('a run that cannot get an OIDC token is told of id-token: write', async () => {
  world.env.ACTIONS_ID_TOKEN_REQUEST_TOKEN = 'an-expired-request-token';
  expect(await reviewed()).toMatchObject(failure('access', 'id-token: write'));
  world.env.ACTIONS_ID_TOKEN_REQUEST_URL = undefined;
  expect(await reviewed()).toMatchObject(failure('setup', 'id-token: write'));
  expect([broker.requests, world.model.calls]).toEqual([[], []]);
});

test('plain HTTP is refused for any host but loopback', async () => {
  // With no OIDC token to send, no request can follow.
  world.env.ACTIONS_ID_TOKEN_REQUEST_URL = undefined;
  expect(await reviewed({ brokerUrl: 'http://broker.invalid' })).toMatchObject(
    failure('setup', 'https://'),
  );
});

test('a redirect is not followed', async () => {
  broker.intercept(() => ({ status: 307, headers: { location: `${broker.url}/moved` } }));

  expect(await reviewed()).toMatchObject(failure('setup', 'no redirect is followed'));
  expect(broker.requests).toHaveLength(1);
});

test("the broker's reason is shown, without the OIDC token", async () => {
  world.github.isAppInstalled = false;
  expect(await reviewed()).toMatchObject(failure('access', 'not installed on acme/shop'));

  broker.intercept(({ headers }) => ({ status: 401, body: { error: headers.authorization } }));
  const { error } = await reviewed();
  expect(error?.message).toContain('(401). Bearer');
  expect(error?.message).not.toContain('eyJ');
});
