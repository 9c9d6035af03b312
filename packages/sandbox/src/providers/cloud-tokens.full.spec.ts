import path from 'node:path';
import {
  AzureOpenAiStandIn,
  EntraStandIn,
  GoogleAuthStandIn,
  ModelStandIn,
  temporaryFolder,
  VertexStandIn,
  writeFiles,
} from '@bugbot/testkit';
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { Budget } from '../budget/budget.js';
import { startModelProxy, type ModelProxy } from '../proxy/model-proxy.js';
import { providerNamed } from './model-providers.js';

type Variables = Record<string, string>;

const HELLO = [{ role: 'user', content: 'Hello.' }];
const REQUESTS = {
  vertex: {
    target:
      '/projects/acme-shop/locations/global/publishers/anthropic/models/claude-opus-5-6:streamRawPredict',
    body: { anthropic_version: 'vertex-2023-10-16', max_tokens: 10, messages: HELLO },
  },
  azure: { target: '/responses', body: { model: 'shop-fixer', input: HELLO } },
};

let model: ModelStandIn;
let google: GoogleAuthStandIn;
let entra: EntraStandIn;
let clouds: { vertex: VertexStandIn; azure: AzureOpenAiStandIn };
let proxy: ModelProxy | undefined;
let hidden: string[];

beforeEach(async () => {
  model = await new ModelStandIn().start();
  model.script('', [{ text: 'Hello.' }]);
  google = await new GoogleAuthStandIn().start();
  entra = await new EntraStandIn().start();
  clouds = {
    vertex: await new VertexStandIn(model, google).start(),
    azure: await new AzureOpenAiStandIn(model, entra).start(),
  };
  hidden = [];
});
afterEach(async () => {
  await proxy?.close();
  proxy = undefined;
  const servers = [model, google, entra, clouds.vertex, clouds.azure];
  for (const server of servers) server.close();
  expect(servers.flatMap(({ faults }) => faults)).toEqual([]);
});

/** Each stand-in's `env` switches its library's search for a metadata server off. */
async function start(provider: keyof typeof REQUESTS, identity: Variables) {
  const env = { ...clouds[provider].env(), ...identity };
  proxy = await startModelProxy({
    ...{ provider, env, credential: null, upstream: env[providerNamed(provider).urlVariable] },
    budget: new Budget({ maxCostUsd: 25, maxTokens: 1e6 }),
    onSecret: (secret) => hidden.push(secret),
  });
  const { url, credential } = proxy.access;
  return async () => {
    const answer = await fetch(url + REQUESTS[provider].target, {
      method: 'POST',
      headers: { authorization: `Bearer ${credential.value}` },
      body: JSON.stringify(REQUESTS[provider].body),
    });
    return { status: answer.status, text: await answer.text() };
  };
}

describe.each([
  ['vertex', 'a service account', () => google.env('service-account')],
  ['vertex', "a user's login", () => google.env('user')],
  ['vertex', 'a federated token file', () => google.env('federated')],
  ['vertex', 'the identity of an Actions job', () => google.env('actions')],
  ['vertex', 'an impersonated service account', () => google.env('impersonated')],
  ['azure', "an app's secret", () => entra.env('secret')],
  ['azure', 'a federated token file', () => entra.env('federated')],
  ['azure', 'the identity of an Actions job', () => entra.env('actions')],
] as const)('%s with %s', (provider, _name, identity) => {
  const issuer = () => (provider === 'vertex' ? google : entra);

  it('keeps one token while it lasts', async () => {
    const send = await start(provider, identity());
    expect(await Promise.all([send(), send()])).toMatchObject([{ status: 200 }, { status: 200 }]);
    expect(issuer().tokens.all).toHaveLength(1);
  });

  it('renews a token that expires, and hides each', async () => {
    const { tokens } = issuer();
    tokens.lifetimeS = 60;
    const send = await start(provider, identity());
    tokens.expireAll();
    expect(await send()).toMatchObject({ status: 200 });
    expect(hidden).toEqual(expect.arrayContaining(tokens.all));

    clouds[provider].intercept(() => ({ status: 403, body: `Not ${tokens.all.join(' or ')}` }));
    expect((await send()).text).toMatch(/^Not \[secret\]( or \[secret\])+$/);
  });
});

async function expectSetupError(starting: Promise<unknown>, words: string) {
  await expect(starting).rejects.toThrow(words);
  await expect(starting).rejects.toMatchObject({ kind: 'setup' });
}

describe('Google', () => {
  it("finds gcloud's login, and names its quota project", async () => {
    const HOME = temporaryFolder();
    const login = {
      ...{ type: 'authorized_user', client_id: 'gcloud', client_secret: 'gcloud-client-secret' },
      ...{ refresh_token: google.refreshToken, token_uri: `${google.url}/token` },
      quota_project_id: 'acme-billing',
    };
    writeFiles(HOME, {
      '.config/gcloud/application_default_credentials.json': JSON.stringify(login),
    });
    const send = await start('vertex', { HOME });
    expect(await send()).toMatchObject({ status: 200 });
    expect(clouds.vertex.requests[0]?.headers['x-goog-user-project']).toBe('acme-billing');
  });

  it('hides the secrets that a credential file holds or leads to', async () => {
    await start('vertex', google.env('actions'));
    const secrets = [google.actionsToken, `actions-${google.federatedToken}`];
    expect(hidden).toEqual(expect.arrayContaining(secrets));
  });

  it('counts the token file behind a credential file as a credential', () => {
    const env = google.env('federated');
    const { keyless } = providerNamed('vertex');
    const files = typeof keyless === 'object' ? keyless.files(env) : [];
    expect(files.map((file) => path.basename(file))).toEqual(['google.json', 'token']);
  });

  it.each([
    ['no credential', () => ({}), 'there is no credential file'],
    [
      'a key in place of its path',
      () => ({ GOOGLE_APPLICATION_CREDENTIALS: '{"private_key":"k"}' }),
      ': the file that GOOGLE_APPLICATION_CREDENTIALS names cannot be read (ENOENT). ',
    ],
    ['another kind of file', () => google.env('user', { type: 'x' }), 'is not a Google credential'],
    [
      'a refused token',
      () => google.env('federated', { audience: 'another-pool' }),
      'Refused [secret]',
    ],
    [
      'a file that lacks a field',
      () => google.env('user', { client_id: 1 }),
      'its client_id is missing',
    ],
    ['no project', () => ({ ANTHROPIC_VERTEX_PROJECT_ID: '' }), 'needs a Google Cloud project'],
  ])('explains %s', async (_name, identity, words) => {
    await expectSetupError(start('vertex', identity()), words);
  });

  it.each(['service-account', 'user', 'federated', 'actions'] as const)(
    'follows no redirect with a %s credential',
    async (kind) => {
      google.intercept(() => ({ status: 307, headers: { location: `${entra.url}/token` } }));
      await expectSetupError(start('vertex', google.env(kind)), '307');
      expect(entra.requests).toEqual([]);
    },
  );
});

describe('Microsoft Entra ID', () => {
  it.each([
    ['no credential', () => ({}), 'needs AZURE_TENANT_ID, AZURE_CLIENT_ID and'],
    [
      'a refused secret',
      () => ({ ...entra.env('secret'), AZURE_CLIENT_SECRET: 'an~expired+secret' }),
      'AADSTS7000215: Invalid credential [secret]',
    ],
    [
      'an Actions job that may have no ID token',
      () => ({ ...entra.env('actions'), ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'another-token' }),
      'id-token: write',
    ],
    [
      'an authority that is no address',
      () => ({ ...entra.env('secret'), AZURE_AUTHORITY_HOST: 'not an address' }),
      'AZURE_AUTHORITY_HOST is not an https address',
    ],
    [
      'an unknown tenant',
      () => ({ ...entra.env('secret'), AZURE_TENANT_ID: 'another-tenant' }),
      'AADSTS90002',
    ],
    [
      'an authority that is down',
      () => (entra.close(), entra.env('secret')),
      'gave no token (connect ECONNREFUSED',
    ],
  ])('explains %s', async (_name, identity, words) => {
    await expectSetupError(start('azure', identity()), words);
  });
});
