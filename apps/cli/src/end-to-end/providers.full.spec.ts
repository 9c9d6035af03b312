// The real CLIs reach a scripted model through each provider's stand-in, which checks the signature.
// Every credential and endpoint is on loopback, and the libraries' metadata lookups are off.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import {
  AzureOpenAiStandIn,
  BedrockStandIn,
  EntraStandIn,
  fixing,
  FoundryStandIn,
  GoogleAuthStandIn,
  LocalServerStandIn,
  sampleBug,
  serveWorld,
  VertexStandIn,
  World,
} from '@bugbot/testkit';
import { afterEach, describe, expect, test } from '@jest/globals';

const bug = sampleBug(1);
const FIX = ['fix', '--no-challenge'];
const CODEX = ['--agent', 'codex', '--model', 'gpt-6.1-sol'];
/** US dollars for one scripted answer, of 1,000 and 50 tokens, at $2 and $10 for a million. */
const ANSWER_USD = 0.0025;

let world;
let standIns = [];
afterEach(() => {
  const closed = standIns;
  standIns = [];
  for (const standIn of closed) standIn.close();
  world.close();
  expect(closed.flatMap(({ faults }) => faults)).toEqual([]);
});

async function started(standIn) {
  standIns.push(await standIn.start());
  return standIn;
}

/**
 * Each gives `cloud`, the stand-in; `env`, a user's variables, and `bare`, the same with no
 * credential; and `secrets`, all that has been a credential so far.
 */
async function onAws(kind, endpoint) {
  const cloud = await started(new BedrockStandIn(world.model));
  const issued = () => cloud.sts.issued.flatMap((one) => [one.secretAccessKey, one.sessionToken]);
  const given = { 'api-key': cloud.apiKey, keys: cloud.keys.secretAccessKey }[kind];
  return {
    cloud,
    env: cloud.env(kind, endpoint),
    bare: cloud.env('none', endpoint),
    secrets: () => (given ? [given] : issued()),
  };
}

async function onVertex() {
  const auth = await started(new GoogleAuthStandIn());
  const cloud = await started(new VertexStandIn(world.model, auth));
  const env = { ...cloud.env(), ...auth.env('actions') };
  return { cloud, env, bare: cloud.env(), secrets: () => [auth.actionsToken, ...auth.tokens.all] };
}

async function onAzure(Cloud, keyVariable) {
  const entra = await started(new EntraStandIn());
  const cloud = await started(new Cloud(world.model, entra));
  const bare = { ...cloud.env(), OPENAI_API_KEY: undefined };
  const env = { ...bare, ...(keyVariable ? { [keyVariable]: cloud.key } : entra.env('secret')) };
  const secrets = () => (keyVariable ? [cloud.key] : [entra.clientSecret, ...entra.tokens.all]);
  return { cloud, env, bare, secrets };
}

async function onLocalServer() {
  const cloud = await started(new LocalServerStandIn(world.model));
  const env = { CODEX_OSS_BASE_URL: `${cloud.url}/v1` };
  return { cloud, env, secrets: () => [] };
}

const IDENTITIES = [
  {
    name: 'Bedrock with a web identity',
    start: () => onAws('web-identity'),
    args: ['--model', 'eu.anthropic.claude-sonnet-5-6'],
    usd: ANSWER_USD * 1.1,
    variable: 'AWS_WEB_IDENTITY_TOKEN_FILE',
  },
  {
    name: 'Mantle with access keys',
    start: () => onAws('keys', 'mantle'),
    args: ['--model', 'anthropic.claude-sonnet-5-6'],
    usd: ANSWER_USD * 1.1,
    variable: 'AWS_SECRET_ACCESS_KEY',
  },
  {
    name: 'Vertex with the identity of an Actions job',
    start: onVertex,
    args: ['--model', 'claude-sonnet-5-6'],
    variable: 'GOOGLE_APPLICATION_CREDENTIALS',
  },
  {
    name: 'Foundry with Entra ID',
    start: () => onAzure(FoundryStandIn),
    variable: 'AZURE_CLIENT_SECRET',
  },
  {
    name: 'Azure OpenAI with Entra ID',
    start: () => onAzure(AzureOpenAiStandIn),
    args: CODEX,
    variable: 'AZURE_CLIENT_SECRET',
  },
];
const OTHERS = [
  {
    name: 'Bedrock with an API key',
    start: () => onAws('api-key'),
    args: ['--model', 'global.anthropic.claude-sonnet-5-6'],
  },
  { name: 'Foundry with a key', start: () => onAzure(FoundryStandIn, 'ANTHROPIC_FOUNDRY_API_KEY') },
  {
    name: 'Azure OpenAI with a key',
    start: () => onAzure(AzureOpenAiStandIn, 'AZURE_OPENAI_API_KEY'),
    args: CODEX,
  },
  {
    name: 'a local server',
    start: onLocalServer,
    args: ['--agent', 'codex', '--provider', 'local', '--model', 'qwen3-coder'],
    usd: 0,
  },
];

function filesIn(env) {
  return Object.values(env).filter((value) => value && path.isAbsolute(value));
}

/** A command that prints the variables, the credential files and what the cloud answers directly. */
function lookAround({ cloud, env }) {
  return [
    `for file in ${filesIn(env).join(' ')}; do cat $file && echo; test -s $file && echo reached-file; done`,
    `node -e "fetch('${cloud.url}/around').then(() => console.log('reached-cloud'), () => {})"`,
    'env',
  ].join('; ');
}

function answerLookAround({ cloud }) {
  cloud.intercept(({ url }) => (url.pathname === '/around' ? { status: 200 } : undefined));
}

function textsOf({ report, stderr }) {
  const kept = readdirSync(report.out, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(path.join(entry.parentPath, entry.name), 'utf8'));
  return [JSON.stringify(report), stderr, ...world.host.pulls.map(({ body }) => body), ...kept];
}

const found = (secrets, texts) => secrets.filter((one) => texts.some((text) => text.includes(one)));

test.each([...IDENTITIES, ...OTHERS])(
  'a fix on $name is counted, and its agent reaches no credential',
  async ({ start, args = [], usd = ANSWER_USD }) => {
    world = await World.start([bug]);
    const setUp = await start();
    const { cloud, env, secrets } = setUp;
    answerLookAround(setUp);
    // A model that has somehow learnt the credentials repeats them.
    world.model.script(bug.marker, () => [
      { shell: lookAround(setUp) },
      ...fixing(bug, { reason: `Known: ${secrets().join(' ')}` }),
    ]);

    const run = await world.bugbot([...FIX, ...args], env);

    expect(run.report).toMatchObject({ error: null, issues: [{ outcome: 'fixed' }] });
    expect(world.host.pulls).toHaveLength(1);
    const answers = world.model.calls.length;
    expect(cloud.requests).toHaveLength(answers);
    expect(run.report.usage).toEqual({
      inputTokens: answers * 1000,
      outputTokens: answers * 50,
      costUsd: expect.closeTo(answers * usd, 6),
    });

    const seen = world.model.calls.at(-1).toolResults.join();
    expect(seen).toContain('PATH=');
    expect(seen).not.toContain('reached-');
    const ofTheJob = [world.model.key, world.sentry.token, world.host.token];
    expect(found([...secrets(), ...ofTheJob], [seen, ...textsOf(run)])).toEqual([]);
    const sent = cloud.requests.map(({ headers }) => JSON.stringify(headers));
    expect(found([...ofTheJob, 'bugbot-placeholder'], sent)).toEqual([]);
  },
);

describe.each(IDENTITIES)('$name', ({ start, args = [], variable }) => {
  test('with no credential is a set-up error, and no model is asked', async () => {
    world = await World.start([bug]);
    const { bare } = await start();

    const { exitCode, report } = await world.bugbot([...FIX, ...args], bare);

    expect(JSON.stringify(report)).toMatch(/bugbot got no credential for the provider/);
    expect([exitCode, world.model.calls, world.host.pulls]).toEqual([2, [], []]);
  });

  test.each(['pass-env', 'setup-env'])('keeps its variable from %s', async (option) => {
    world = await World.start([bug]);
    const { env } = await start();

    const { exitCode, report } = await world.bugbot(
      [...FIX, ...args, `--${option}`, variable],
      env,
    );

    expect([exitCode, report.error.message]).toEqual([
      2,
      expect.stringContaining('own credentials'),
    ]);
  });
});

test('with no sandbox the same shell reaches the file and the cloud, but the proxy still signs', async () => {
  world = await World.start([bug]);
  const setUp = await onAws('web-identity');
  answerLookAround(setUp);
  world.model.script(bug.marker, [{ shell: lookAround(setUp) }, ...fixing(bug)]);

  const { report } = await world.bugbot([...FIX, '--sandbox', 'none'], setUp.env);

  expect(report.issues).toMatchObject([{ outcome: 'fixed' }]);
  expect(report.usage.costUsd).toBeGreaterThan(0);
  const seen = world.model.calls.at(-1).toolResults.join();
  expect(seen).toMatch(/reached-file[^]*reached-cloud/);
  expect(found([...setUp.secrets(), 'AWS_ROLE_ARN'], [seen])).toEqual([]);
});

test("mounts cannot show a cloud's credential file", async () => {
  world = await World.start([bug]);
  const { env } = await onVertex();
  const folder = path.dirname(env.GOOGLE_APPLICATION_CREDENTIALS);

  const { exitCode, report } = await world.bugbot([...FIX, '--mounts', folder], env);

  expect(JSON.stringify(report)).toContain("the model provider's credentials are in");
  expect([exitCode, world.model.calls]).toEqual([2, []]);
});

test("where Bedrock has a key, the project's tests may have AWS keys of their own", async () => {
  world = await World.start([bug]);
  const { cloud, env } = await onAws('api-key');
  const args = [...FIX, '--pass-env', 'AWS_SECRET_ACCESS_KEY'];
  const pinned = 'eu.anthropic.claude-sonnet-5-6';

  const { report } = await world.bugbot(args, {
    ...env,
    AWS_SECRET_ACCESS_KEY: 'for-the-tests',
    ANTHROPIC_MODEL: pinned,
  });

  expect(report.issues).toMatchObject([{ outcome: 'fixed' }]);
  expect(new Set(cloud.invoked)).toEqual(new Set([pinned]));
});

test('a token that cannot be renewed ends the run with the cause', async () => {
  world = await World.start([bug]);
  const { cloud, env } = await onAws('web-identity');
  cloud.sts.lifetimeMs = 60_000;
  cloud.intercept(() => void (cloud.sts.token = 'another'));

  const { exitCode, report } = await world.bugbot(FIX, env);

  expect(JSON.stringify(report)).toContain('could not renew the credential');
  expect([exitCode, world.host.pulls]).toEqual([1, []]);
});

test('of split stages, only solve needs the cloud', async () => {
  world = await World.start([bug]);
  const { cloud, env } = await onAws('keys');
  const out = path.join(world.env.TMPDIR, 'out');
  const stage = (name, variables = { AWS_EC2_METADATA_DISABLED: 'true' }) =>
    world.bugbot([...FIX, '--provider', 'bedrock', '--stage', name, '--out', out], variables);

  const runs = [await stage('plan'), await stage('solve', env), await stage('combine')];
  runs.push(await stage('publish'));

  expect(runs.map(({ exitCode }) => exitCode)).toEqual([0, 0, 0, 0]);
  expect([world.host.pulls.length, cloud.invoked.length > 0]).toEqual([1, true]);
});

test("a served run inherits the provider's settings, and takes its secret from the config", async () => {
  world = await World.start([bug]);
  const { cloud, env } = await onAzure(FoundryStandIn, 'ANTHROPIC_FOUNDRY_API_KEY');
  Object.assign(world.env, env, { OPENAI_API_KEY: world.model.key });
  const secrets = { ANTHROPIC_FOUNDRY_API_KEY: 'env:ANTHROPIC_FOUNDRY_API_KEY' };
  const server = await serveWorld(world, { config: { secrets, challenge: false } });

  await server.newIssue('5001');
  const runs = await server.endedRuns();
  await server.stop();

  expect(runs).toMatchObject([{ state: 'done' }]);
  expect([world.host.pulls.length, cloud.requests.length]).toEqual([1, world.model.calls.length]);
});

test('doctor asks the cloud for a credential, and the model for an answer', async () => {
  world = await World.start([bug]);
  const { env, bare } = await onAzure(FoundryStandIn);
  world.model.script('connection test', [{ reply: { ready: true } }]);
  const checks = async (variables) =>
    (await world.bugbot(['doctor'], variables)).report.checks.filter(({ name }) =>
      ['model key', 'agent'].includes(name),
    );

  expect(await checks(env)).toMatchObject([
    { state: 'ok', detail: expect.stringContaining('signs for claude on foundry') },
    { state: 'ok' },
  ]);
  expect(await checks(bare)).toMatchObject([
    { detail: expect.stringContaining('no credential for the provider foundry') },
    { state: 'skipped' },
  ]);
});

test("a cloud's credential never enters a BoxLite microVM", async () => {
  world = await World.start([bug]);
  const { env } = await onAws('api-key');

  const { exitCode, report } = await world.bugbot(
    ['review', '--local', '--sandbox', 'boxlite'],
    env,
  );

  expect([exitCode, report.error.message]).toEqual([
    2,
    expect.stringContaining('microVM cannot reach'),
  ]);
});
