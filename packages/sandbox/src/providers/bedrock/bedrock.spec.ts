import path from 'node:path';
import {
  BedrockStandIn,
  chunkFrame,
  eventFrame,
  ModelStandIn,
  temporaryFolder,
} from '@bugbot/testkit';
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { Budget } from '../../budget/budget.js';
import type { Price } from '../../budget/prices.js';
import { startModelProxy, type ModelProxy } from '../../proxy/model-proxy.js';
import { providerNamed } from '../model-providers.js';

const MODEL = 'eu.anthropic.claude-opus-5-6';
const ARN = 'arn:aws:bedrock:eu-west-1:123456789012';
const OWN_PROFILE = `${ARN}:application-inference-profile/a1b2c3d4e5f6`;
const BODY = { max_tokens: 100, messages: [{ role: 'user', content: 'Grüße' }] };

let model: ModelStandIn;
let aws: BedrockStandIn;
let proxy: ModelProxy | undefined;

beforeEach(async () => {
  model = await new ModelStandIn().start();
  model.script('', [{ reply: {}, usage: { input: 10_000, output: 1000 } }]);
  aws = await new BedrockStandIn(model).start();
});
afterEach(async () => {
  await proxy?.close();
  proxy = undefined;
  aws.close();
  model.close();
  expect([...aws.faults, ...aws.sts.faults, ...model.faults]).toEqual([]);
});

async function start(
  env: Record<string, string>,
  options: { provider?: string; upstream?: string; prices?: Record<string, Price> } = {},
) {
  const { provider = 'bedrock', upstream = aws.url, prices } = options;
  const budget = new Budget({ maxCostUsd: 100, maxTokens: 1e7, prices });
  const secrets: string[] = [];
  proxy = await startModelProxy({
    ...{ provider, upstream, budget, credential: null },
    env: { HOME: temporaryFolder(), ...aws.env('none'), ...env },
    onSecret: (secret) => secrets.push(secret),
  });
  const { url, credential } = proxy.access;
  const post = (target: string, fields: object) =>
    fetch(url + target, {
      method: 'POST',
      headers: { authorization: `Bearer ${credential.value}`, 'anthropic-version': '2023-06-01' },
      body: JSON.stringify({ ...BODY, ...fields }),
    });
  const invoke = async (id = MODEL) => {
    const answer = await post(`/model/${id}/invoke-with-response-stream`, {
      anthropic_version: 'bedrock-2023-05-31',
    });
    return { status: answer.status, text: await answer.text() };
  };
  return { post, invoke, budget, secrets };
}

describe('signatures', () => {
  it.each([
    'global.anthropic.claude-haiku-4-5-20251001-v1:0',
    'global.anthropic.claude-haiku-4-5-20251001-v1%3A0',
    OWN_PROFILE.replace('/', '%2F'),
    encodeURIComponent(OWN_PROFILE),
  ])('hold for the model %s', async (id) => {
    const { invoke } = await start(aws.env('keys'));
    expect(await invoke(id)).toMatchObject({ status: 200 });
    expect(aws.invoked).toEqual([decodeURIComponent(id)]);
  });

  it("hold for Mantle, with the agent's query and the base URL's", async () => {
    const upstream = `${aws.url}/anthropic?team=a%20b&team=A&x=`;
    const { post, budget } = await start(aws.env('keys'), { provider: 'mantle', upstream });
    const answer = await post('/v1/messages?beta=true', { model: 'anthropic.claude-opus-5-6' });
    expect(await answer.text()).toContain('message_stop');
    expect(budget.usage.costUsd).toBeCloseTo(0.066, 9);
  });

  it('fail with a wrong secret, and the answer does not show the session token', async () => {
    aws.sts.issued.push({
      accessKeyId: 'ASIA1',
      secretAccessKey: 'right',
      sessionToken: 'T'.repeat(40),
    });
    const { invoke } = await start({
      AWS_ACCESS_KEY_ID: 'ASIA1',
      AWS_SECRET_ACCESS_KEY: 'a-wrong-secret-access-key',
      AWS_SESSION_TOKEN: 'T'.repeat(40),
    });
    const text = expect.stringMatching(/does not match.*x-amz-security-token:\[secret\]/);
    expect(await invoke()).toEqual({ status: 403, text });
  });
});

describe('credentials', () => {
  it.each(['web-identity', 'actions', 'container'] as const)(
    'of the kind %s are kept and hidden',
    async (kind) => {
      const { invoke, secrets } = await start(aws.env(kind));
      expect([await invoke(), await invoke()]).toMatchObject([{ status: 200 }, { status: 200 }]);
      expect(aws.sts.issued).toHaveLength(1);
      const [keys] = aws.sts.issued;
      expect(secrets).toEqual(expect.arrayContaining([keys?.secretAccessKey, keys?.sessionToken]));
    },
  );

  it.each(['web-identity', 'actions', 'container'] as const)(
    'of the kind %s are renewed',
    async (kind) => {
      aws.sts.lifetimeMs = 20_000;
      const { invoke, secrets } = await start(aws.env(kind));
      aws.sts.lifetimeMs = 3_600_000;
      for (const keys of aws.sts.issued) keys.expiresAtMs = 0;
      const expired = aws.sts.issued.length;
      expect(await invoke()).toMatchObject({ status: 200 });
      expect(aws.sts.issued).toHaveLength(expired + 1);
      expect(secrets).toContain(aws.sts.issued[expired]?.sessionToken);
    },
  );

  it.each(['default', 'work'])("come from the profile %s in the job's home", async (name) => {
    const { accessKeyId, secretAccessKey } = aws.keys;
    const HOME = temporaryFolder({
      '.aws/credentials': `[${name}]\naws_access_key_id=${accessKeyId}\naws_secret_access_key=${secretAccessKey}\n`,
    });
    const { invoke, secrets } = await start({
      HOME,
      ...(name === 'work' && { AWS_PROFILE: name }),
    });
    expect(await invoke()).toMatchObject({ status: 200 });
    expect(secrets).toEqual([secretAccessKey]);
  });

  it("come from a profile's program", async () => {
    const { accessKeyId: AccessKeyId, secretAccessKey: SecretAccessKey } = aws.keys;
    const keys = temporaryFolder({
      keys: JSON.stringify({ Version: 1, AccessKeyId, SecretAccessKey }),
    });
    const folder = temporaryFolder({ config: `[default]\ncredential_process=cat ${keys}/keys\n` });
    const { invoke } = await start({ AWS_CONFIG_FILE: path.join(folder, 'config') });
    expect(await invoke()).toMatchObject({ status: 200 });
  });

  it('come from a web identity where the default profile has only a region', async () => {
    const HOME = temporaryFolder({ '.aws/config': '[default]\nregion=us-east-1\n' });
    const { invoke } = await start({ HOME, ...aws.env('web-identity') });
    expect(await invoke()).toMatchObject({ status: 200 });
  });

  it.each<[Record<string, string>, RegExp]>([
    [{}, /no AWS key, profile.*AWS_BEARER_TOKEN_BEDROCK/],
    [{ AWS_ACCESS_KEY_ID: 'AKIA1' }, /only one of AWS_ACCESS_KEY_ID and/],
    [{ AWS_PROFILE: 'typo' }, /profile: \[typo\]/],
    [{ AWS_WEB_IDENTITY_TOKEN_FILE: 'token' }, /but AWS_ROLE_ARN is not/],
    [{ AWS_ROLE_ARN: 'role' }, /AWS_ROLE_ARN is set, but.*id-token: write/],
    [{ AWS_REGION: '' }, /needs a region/],
    [{ AWS_REGION: 'example.invalid/' }, /AWS_REGION is .* no AWS region/],
  ])('are a set-up error with %j', async (env, message) => {
    const error = { kind: 'setup', message: expect.stringMatching(message) };
    await expect(start(env)).rejects.toMatchObject(error);
  });

  it('that STS refuses are a set-up error that does not show the token', async () => {
    const env = aws.env('web-identity');
    aws.sts.token = 'another';
    const error = { kind: 'setup', message: expect.stringContaining('Bad token [secret]') };
    await expect(start(env)).rejects.toMatchObject(error);
  });

  it("of an Actions job that STS refuses do not show the job's ID token", async () => {
    const value = 'id-token-for-another-audience';
    aws.sts.intercept(({ method }) =>
      method === 'GET' ? { status: 200, body: { value } } : undefined,
    );
    const error = { kind: 'setup', message: expect.stringContaining('Bad token [secret]') };
    await expect(start(aws.env('actions'))).rejects.toMatchObject(error);
  });

  it('are not sent on when STS redirects', async () => {
    aws.sts.intercept(() => ({ status: 307, headers: { location: aws.url } }));
    await expect(start(aws.env('web-identity'))).rejects.toMatchObject({ kind: 'setup' });
    expect(aws.requests).toEqual([]);
  });
});

describe('spending', () => {
  it.each([
    ['global.anthropic.claude-opus-5-6', 0.06],
    [MODEL, 0.066],
    ['us.anthropic.claude-opus-4-6-v1', 0.0825],
    ['anthropic.claude-haiku-4-5-20251001-v1:0', 0.0165],
    [`${ARN}:inference-profile/global.anthropic.claude-haiku-4-5-20251001-v1:0`, 0.015],
    ['arn:aws:bedrock:eu-west-1::foundation-model/anthropic.claude-sonnet-4-6', 0.0495],
    [OWN_PROFILE, null],
    ['eu.anthropic.claude-opus-5-6-pro', null],
  ])('on %s is %s', async (id, usd) => {
    const { invoke, budget } = await start(aws.env('keys'));
    await invoke(encodeURIComponent(id));
    expect(budget.usage.costUsd).toEqual(usd && expect.closeTo(usd, 9));
  });

  it("on an application's profile has the price that the user gave", async () => {
    const prices = { [OWN_PROFILE]: { input: 1, output: 2 } };
    const { invoke, budget } = await start(aws.env('keys'), { prices });
    await invoke(encodeURIComponent(OWN_PROFILE));
    expect(budget.usage.costUsd).toBeCloseTo(0.012, 9);
  });

  it.each([
    ['an exception', eventFrame({ ':message-type': 'exception' }, { message: 'Overloaded' })],
    ['a damaged frame', chunkFrame('{}').fill(0, 20, 30)],
  ])('is counted up to %s', async (_name, end) => {
    const usage = { input_tokens: 700, output_tokens: 1 };
    const text = JSON.stringify({ delta: { text: 'word '.repeat(600) } });
    aws.intercept(() => ({
      status: 200,
      headers: { 'content-type': 'application/vnd.amazon.eventstream' },
      body: Buffer.concat([...[JSON.stringify({ message: { usage } }), text].map(chunkFrame), end]),
    }));
    const { invoke, budget } = await start(aws.env('keys'));
    await Promise.allSettled([invoke()]);
    expect(budget.usage.inputTokens).toBe(700);
    expect(budget.usage.outputTokens).toBeGreaterThan(600);
  });
});

it.each([
  ['bedrock', 'https://bedrock-runtime.ap-southeast-2.amazonaws.com'],
  ['mantle', 'https://bedrock-mantle.ap-southeast-2.api.aws/anthropic'],
])("%s is at its region's address", (name, url) => {
  expect(providerNamed(name).defaultUrl({ AWS_DEFAULT_REGION: 'ap-southeast-2' })).toBe(url);
});

describe('the region', () => {
  const config = [
    ...['[work]', 'region = sa-east-1'],
    ...['[default] # Ours', 'region=eu-west-1 ; Dublin', 's3 =', '  region = us-west-1'],
    ...['[profile  work]', 's3 =', '  region = us-west-1', 'region = eu-north-1', '#region = x'],
    ...['[profile bare]', 'output = json', '[sso-session bare]', 'region = us-east-2'],
    ...['[profile wrong]', 'region = example.invalid/'],
  ].join('\r\n');
  const urlWith = (env: Record<string, string>) =>
    providerNamed('bedrock').defaultUrl({
      HOME: temporaryFolder({ '.aws/config': config }),
      ...env,
    });

  it.each<[Record<string, string>, string]>([
    [{}, 'eu-west-1'],
    [{ AWS_PROFILE: 'work' }, 'eu-north-1'],
    [{ AWS_REGION: '', AWS_DEFAULT_REGION: 'us-west-2' }, 'us-west-2'],
    [{ AWS_REGION: 'us-east-1\n', AWS_DEFAULT_REGION: 'us-west-2' }, 'us-east-1'],
  ])('with %j is %s', (env, region) => {
    expect(urlWith(env)).toBe(`https://bedrock-runtime.${region}.amazonaws.com`);
  });

  it.each([
    ['bare', /needs a region/],
    ['wrong', /The region in .*config is .* no AWS region/],
  ])('of the profile %s is an error', (AWS_PROFILE, message) => {
    expect(() => urlWith({ AWS_PROFILE })).toThrow(message);
  });
});
