import { readActionInputs } from '@bugbot/config/internal';
import { OPTIONS } from '@bugbot/config/table';
import { MODEL_PROVIDERS, PROVIDER_VARIABLES } from '@bugbot/sandbox/internal';
import { temporaryFolder } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { readOptions, takeCredentials } from '../job/job-context.js';
import { providerFor, resolveJobOptions, withAgent } from './choose-provider.js';
import { hasModelAccess, modelCredential } from './model-access.js';
import { readerIdentity } from './open-reader.js';

const AZURE = { AZURE_OPENAI_ENDPOINT: 'https://azure.invalid' };
const BEDROCK = { CLAUDE_CODE_USE_BEDROCK: '1' };
const resolve = (given, env = {}) => resolveJobOptions({ given, env });
const agentOf = ({ api }) => (api === 'messages' ? 'claude' : 'codex');

test.each([
  [{}, {}, 'anthropic'],
  [{}, { ...BEDROCK, ANTHROPIC_API_KEY: 'key' }, 'bedrock'],
  [{}, { CLAUDE_CODE_USE_VERTEX: 'True', CLAUDE_CODE_USE_BEDROCK: '0' }, 'vertex'],
  [{}, { CLAUDE_CODE_USE_FOUNDRY: 'false', CLAUDE_CODE_USE_VERTEX: '' }, 'anthropic'],
  [{}, AZURE, 'anthropic'],
  [{ provider: 'anthropic' }, BEDROCK, 'anthropic'],
  [{ provider: 'foundry' }, { ...BEDROCK, CLAUDE_CODE_USE_VERTEX: '1' }, 'foundry'],
  [{ agent: 'codex' }, BEDROCK, 'openai'],
  [{ agent: 'codex' }, AZURE, 'azure'],
  [{ agent: 'codex' }, { ...AZURE, OPENAI_API_KEY: 'key' }, 'openai'],
  [{ agent: 'openai-compatible' }, AZURE, 'openai'],
])('the options %j and the variables %j choose %s', (given, env, name) => {
  expect(providerFor(resolve(given, env)).name).toBe(name);
});

test.each([
  [{ provider: 'aws' }, {}, /no model provider aws. Choose one of anthropic, /],
  [{ provider: 'azure' }, {}, /does not serve the agent claude. Set agent to codex, or provider/],
  [{}, { ...BEDROCK, CLAUDE_CODE_USE_VERTEX: '1' }, /USE_\w+ and CLAUDE_CODE_USE_\w+ each choose/],
])('the options %j and the variables %j are refused', (given, env, message) => {
  expect(() => resolve(given, env)).toThrow(message);
});

test("a repository's file cannot choose the provider", () => {
  const repositoryFile = { name: 'config.yml', text: 'provider: bedrock' };

  expect(() => resolveJobOptions({ given: {}, env: {}, repositoryFile })).toThrow('provider');
});

test.each(MODEL_PROVIDERS)("$name takes no other provider's key or address", (provider) => {
  const keysOf = ({ credentials }) => credentials.flatMap(({ variables }) => variables);
  const own = [provider.urlVariable, ...keysOf(provider)];
  const others = MODEL_PROVIDERS.flatMap((one) => [one.urlVariable, ...keysOf(one)]);
  const env = Object.fromEntries(
    others.filter((name) => !own.includes(name)).map((name) => [name, 'https://other.invalid']),
  );
  const given = { agent: agentOf(provider), provider: provider.name };
  const options = resolve(given, env);
  const credentials = takeCredentials({ env, secrets: [] }, {});

  expect([options.modelUrl, modelCredential({ credentials }, options)]).toEqual([undefined, null]);
  expect(resolve(given, { [provider.urlVariable]: 'https://own.invalid' }).modelUrl).toBe(
    'https://own.invalid',
  );
  expect(OPTIONS.find(({ name }) => name === 'provider').help).toContain(provider.name);
  const secrets = [...keysOf(provider), ...(provider.keyless?.secrets ?? [])];
  expect(PROVIDER_VARIABLES.filter((name) => secrets.includes(name))).toEqual([]);
});

test('another agent gets its own provider and address', () => {
  const env = { ...BEDROCK, ANTHROPIC_BASE_URL: 'https://anthropic.invalid' };
  const onAzure = resolve({ agent: 'codex', provider: 'azure', modelUrl: 'https://a.invalid' });
  const reading = resolve({ agent: 'openai-compatible', provider: 'vertex' });

  expect(withAgent({ env }, onAzure, 'claude')).toMatchObject({
    provider: 'bedrock',
    modelUrl: undefined,
  });
  expect(withAgent({ env }, reading, 'claude').provider).toBe('vertex');
  expect(withAgent({ env }, resolve({}, env), 'codex').provider).toBeUndefined();
});

test('stored scan results of the usual provider keep their identity', () => {
  expect(readerIdentity(resolve({ model: 'opus' }))).toBe('claude opus');
  expect(readerIdentity(resolve({ model: 'opus' }, BEDROCK))).toBe('claude bedrock opus');
});

async function keyOfStep(inputs, variables = {}) {
  const env = { HOME: temporaryFolder(), ...variables };
  const given = { 'credentials-token': 'the-key', ...inputs };
  const request = { ...readActionInputs((name) => given[name] ?? ''), env };
  const credentials = takeCredentials({ env, secrets: [] }, request);
  return modelCredential({ credentials }, (await readOptions(request))(null))?.value;
}

test("the Action's credentials-token is the key of the provider that the step names", async () => {
  expect(await keyOfStep({ provider: 'foundry' }, { ANTHROPIC_FOUNDRY_AUTH_TOKEN: 'other' })).toBe(
    'the-key',
  );
  expect(await keyOfStep({ agent: 'codex', provider: 'azure' })).toBe('the-key');
  expect(await keyOfStep({ provider: 'anthropic' }, BEDROCK)).toBe('the-key');
  await expect(keyOfStep({ agent: 'codex' }, AZURE)).rejects.toThrow(/for openai, or for azure/);
});

test('a stage with no trace of the cloud identity has no model', () => {
  const has = (given, variables) => {
    const env = { HOME: temporaryFolder(), ...variables };
    return hasModelAccess({ env, credentials: {} }, resolve(given));
  };

  expect(has({ provider: 'bedrock' }, { AWS_REGION: 'eu-west-1' })).toBe(false);
  expect(has({ provider: 'bedrock' }, { AWS_PROFILE: 'ci' })).toBe(false);
  expect(has({ provider: 'bedrock' }, { AWS_PROFILE: 'ci', AWS_REGION: 'eu-west-1' })).toBe(true);
  expect(has({ agent: 'codex', provider: 'local', model: 'a', modelUrl: 'http://a' })).toBe(true);
});

test.each([
  { provider: 'bedrock', place: { AWS_REGION: 'eu-west-1' }, role: { AWS_ROLE_ARN: 'role' } },
  {
    provider: 'foundry',
    place: { ANTHROPIC_FOUNDRY_RESOURCE: 'acme' },
    role: { AZURE_TENANT_ID: 'acme', AZURE_CLIENT_ID: 'app' },
  },
])(
  'an Actions job has a model on $provider only with both a role and an ID token',
  ({ provider, place, role }) => {
    const idToken = {
      ACTIONS_ID_TOKEN_REQUEST_URL: 'http://127.0.0.1',
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'token',
    };
    const has = (variables) => {
      const env = { HOME: temporaryFolder(), GITHUB_ACTIONS: 'true', ...place, ...variables };
      return hasModelAccess({ env, credentials: {} }, resolve({ provider }));
    };

    expect([role, idToken, { ...role, ...idToken }].map(has)).toEqual([false, false, true]);
  },
);
