import type { ProgressEvent } from '@bugbot/core';
import { GitHubStandIn, OidcStandIn } from '@bugbot/testkit';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import type { BrokerConfig } from '../config/serve-schema.js';
import { brokerRoutes } from './broker-routes.js';

const AUDIENCE = 'https://broker.example';
let github: GitHubStandIn;
let issuer: OidcStandIn;
let events: ProgressEvent[];
let clock: number;
beforeEach(async () => {
  [github, issuer] = await Promise.all([new GitHubStandIn().start(), new OidcStandIn().start()]);
  github.appPermissions.push('checks: write');
  [events, clock] = [[], Date.now()];
});
afterEach(() => {
  github.close();
  issuer.close();
  expect([...github.faults, ...issuer.faults]).toEqual([]);
  expect(JSON.stringify(events)).not.toMatch(/eyJ|app-token|PRIVATE KEY/);
});

const issue = (claims = {}, header = {}) => issuer.issue({ aud: AUDIENCE, ...claims }, header);
const refusal = (status: number, words: string) => ({
  status,
  body: { error: expect.stringContaining(words) },
});
const keyReads = () =>
  issuer.requests.filter(({ url }) => url.pathname.endsWith('configuration')).length;

function broker(settings: Partial<BrokerConfig> = {}) {
  const { app, apiUrl } = github;
  const routes = brokerRoutes(
    {
      'app-id': app.id,
      'private-key': app.privateKey,
      'api-url': apiUrl,
      issuer: issuer.url,
      audience: AUDIENCE,
      allow: [],
      ...settings,
    },
    { now: () => new Date(clock), onProgress: (event) => events.push(event) },
  );
  return async (token = issue(), body?: string) => {
    const headers = { authorization: `Bearer ${token}` };
    const response = await routes.request('/exchange', { method: 'POST', headers, body });
    const answer: unknown = await response.json();
    return { status: response.status, body: answer };
  };
}

test('each job gets its own permissions, for one repository by id; no job means review', async () => {
  issuer.event = 'schedule';
  const exchange = broker();

  const first = await exchange();
  for (const job of ['fix', 'scan']) await exchange(issue(), JSON.stringify({ job }));

  const token = github.mintedTokens[0]?.token;
  expect(first).toEqual({
    status: 200,
    body: { token, expires_at: expect.any(String), repository: 'acme/shop' },
  });
  expect(github.mintedTokens.map(({ permissions }) => permissions)).toEqual([
    { contents: 'read', pull_requests: 'write', checks: 'write' },
    { contents: 'write', pull_requests: 'write' },
    { contents: 'read', checks: 'write' },
  ]);
  expect(github.mintedTokens.map(({ repositories }) => repositories)).toEqual([[1], [1], [1]]);
});

test('a token that does not verify is refused with its reason, before GitHub is asked', async () => {
  const exchange = broker();
  const unsigned = (token: string) => token.replace(/[^.]+$/, '');
  const cases = [
    ['There is no OIDC token', ''],
    ['no JWT', 'words'],
    ['RS256', unsigned(issue({}, { alg: 'none' }))],
    ['RS256', issue({}, { alg: 'HS256' })],
    ['RS256', issue({}, { alg: 'RS512' })],
    ['current key', unsigned(issue({ repository: 'acme/web' })) + String(issue().split('.')[2])],
    ['not from', issue({ iss: `${issuer.url}/other` })],
    ['audience', issue({ aud: `${AUDIENCE}/other` })],
    ['expired', issue({ exp: clock / 1000 - 60 })],
    ['no expiry', issue({ exp: undefined })],
    ['not valid yet', issue({ nbf: clock / 1000 + 120 })],
    ['claim repository_id', issue({ repository_id: undefined })],
    ['claim repository ', issue({ repository: 'acme/..' })],
    ['claim event_name', issue({ event_name: undefined })],
  ] as const;

  for (const [words, token] of cases) expect(await exchange(token)).toEqual(refusal(401, words));
  expect([github.requests, events]).toEqual([[], []]);
});

test('a repository must be the very one that the App is installed on', async () => {
  const exchange = broker();

  expect(await exchange(issue({ repository_id: '2' }))).toEqual(
    refusal(403, 'another repository id'),
  );
  expect(await exchange(issue({ repository_owner_id: '2' }))).toEqual(
    refusal(403, 'another owner id'),
  );
  expect(await exchange(issue({ repository: 'acme/web' }))).toEqual(refusal(403, 'not installed'));
  github.appPermissions = ['contents: read'];
  expect(await exchange()).toEqual(refusal(403, 'Grant the App'));
  expect(github.mintedTokens).toEqual([]);
});

test('a token is withheld if the id now has another name', async () => {
  const body = {
    token: 'app-token',
    expires_at: '',
    repositories: [{ full_name: 'acme/renamed' }],
  };
  github.intercept(({ method }) => (method === 'POST' ? { status: 201, body } : undefined));

  expect(await broker()()).toEqual(refusal(403, 'renamed or moved'));
});

test('allow names owners or repositories, whole and in any case', async () => {
  for (const allowed of ['Acme', 'acme/SHOP']) {
    expect(await broker({ allow: ['other', allowed] })()).toMatchObject({ status: 200 });
  }
  expect(await broker({ allow: ['ac', 'acme/sho', 'shop'] })()).toEqual(refusal(403, 'allow'));
});

test('an event that an outsider can cause gets no contents: write', async () => {
  const exchange = broker();
  for (const event of ['pull_request', 'pull_request_target', 'issue_comment', 'workflow_run']) {
    issuer.event = event;
    expect(await exchange(issue(), '{"job":"fix"}')).toEqual(
      refusal(403, `${event} gets no contents: write`),
    );
  }
  expect(github.requests).toEqual([]);
});

test('a body may name a job and nothing else', async () => {
  const exchange = broker();
  for (const body of ['{', 'null', '{"job":"admin"}', '{"repository":"acme/web"}']) {
    expect(await exchange(issue(), body)).toEqual(refusal(400, 'review, fix or scan'));
  }
  expect(await exchange(issue(), ' '.repeat(1025))).toEqual(refusal(413, '1024 bytes'));
});

test("the operator's broken key is the broker's fault", async () => {
  expect(await broker({ 'private-key': 'app.pem' })()).toEqual(
    refusal(500, 'not an RSA private key'),
  );
});

test('unknown key ids cost the issuer one reading a pause, and a new key is still found', async () => {
  const exchange = broker();
  const old = issue();
  for (const kid of 'abcdefgh') await exchange(issue({}, { kid }));
  expect(keyReads()).toBe(1);

  issuer.rotateKey();
  clock += 30_000;
  expect([(await exchange()).status, (await exchange(old)).status, keyReads()]).toEqual([
    200, 401, 2,
  ]);
});

test('an issuer that is down is not flooded, and its known keys serve for ten minutes', async () => {
  const exchange = broker();
  const lasting = issue({ exp: clock / 1000 + 3600 });
  await exchange();
  issuer.intercept(() => ({ status: 500 }));
  clock += 30_000;

  for (const kid of 'abcd') {
    expect(await exchange(issue({}, { kid }))).toEqual(refusal(503, 'signing keys'));
  }
  expect([(await exchange(lasting)).status, keyReads()]).toEqual([200, 2]);
  clock += 600_000;
  expect(await exchange(lasting)).toEqual(refusal(503, 'signing keys'));
});
