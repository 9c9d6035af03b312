import { Budget, noSandbox, startModelProxy, type ModelProxy } from '@bugbot/sandbox/internal';
import {
  AGENT_CACHE,
  AzureOpenAiStandIn,
  EntraStandIn,
  GoogleAuthStandIn,
  LocalServerStandIn,
  ModelStandIn,
  pathWithoutAgents,
  SampleRepository,
  temporaryFolder,
  VertexStandIn,
  type StandIn,
} from '@bugbot/testkit';
import { afterEach, beforeEach, expect, it } from '@jest/globals';
import * as v from 'valibot';
import { askAgent, claudeCode, codex } from '../index.js';

let model: ModelStandIn;
let servers: StandIn[];
let proxy: ModelProxy;

async function serve<S extends StandIn>(server: S): Promise<S> {
  servers.push(server);
  return server.start();
}

beforeEach(async () => {
  servers = [];
  model = await serve(new ModelStandIn());
  model.script('', [{ shell: 'env' }, { reply: { url: '/basket' } }]);
});
afterEach(async () => {
  await proxy.close();
  for (const server of servers) server.close();
  expect(servers.flatMap(({ faults }) => faults)).toEqual([]);
});

/** Has the real CLI run a command and reply. Returns what the command saw, and the cost. */
async function ask(provider: string, name: string, variables: object, upstream?: string) {
  const env = { PATH: pathWithoutAgents(), HOME: temporaryFolder(), ...variables };
  const budget = new Budget({ maxCostUsd: 25, maxTokens: 1e6 });
  proxy = await startModelProxy({ provider, upstream, credential: null, budget, env });
  const create = provider === 'vertex' ? claudeCode : codex;
  const agent = create({
    ...{ access: proxy.access, model: name, cacheDir: AGENT_CACHE },
    env: { ...process.env, ...env },
  });
  const sandbox = noSandbox({ scratch: temporaryFolder(), env, passEnv: [] });
  const { reply } = await askAgent(agent, v.object({ url: v.string() }), {
    box: await sandbox.open({ checkout: SampleRepository.create({ 'a.txt': 'a' }).dir }),
    access: 'edit',
    prompt: { instructions: 'Be brief.', message: 'Fix it.' },
    conversation: null,
    signal: new AbortController().signal,
    onActivity: () => undefined,
    onTranscript: () => undefined,
    onUsage: () => undefined,
  });
  expect(reply).toEqual({ url: '/basket' });
  expect(budget.usage).toMatchObject({ inputTokens: 2000, outputTokens: 100 });
  const seen = model.calls[1]?.toolResults.join() ?? '';
  expect(seen).toContain('HOME=');
  return { seen, costUsd: budget.usage.costUsd };
}

it.each([
  ['claude-opus-5-6', 'global', 0.01],
  ['claude-haiku-4-5@20251001', 'europe-west1', 0.00275],
])('Claude Code asks a scripted %s on Vertex AI in %s', async (name, region, usd) => {
  const google = await serve(new GoogleAuthStandIn());
  const vertex = await serve(new VertexStandIn(model, google));
  vertex.region = region;
  const env = { ...vertex.env(), ...google.env() };

  const { seen, costUsd } = await ask('vertex', name, env, `${vertex.url}/v1`);
  expect(costUsd).toBeCloseTo(usd, 9);
  expect(seen).not.toMatch(/ya29|GOOGLE_APPLICATION_CREDENTIALS/);
});

it.each([
  ['gpt-6.1-sol', expect.closeTo(0.005, 9)],
  ['shop-fixer', null],
])('Codex asks a scripted deployment %s on Azure OpenAI', async (name, usd) => {
  const entra = await serve(new EntraStandIn());
  const azure = await serve(new AzureOpenAiStandIn(model, entra));

  const { seen, costUsd } = await ask('azure', name, { ...azure.env(), ...entra.env('secret') });
  expect(costUsd).toEqual(usd);
  expect(JSON.stringify(azure.requests.map(({ json }) => json))).not.toMatch(
    /"type":"(namespace|additional_tools)"/,
  );
  expect(seen).not.toMatch(/entra-|AZURE_/);
});

it.each(['qwen3-coder', 'gpt-oss:20b'])(
  'Codex asks a scripted %s on a local server that takes only functions, at no cost',
  async (name) => {
    const server = await serve(new LocalServerStandIn(model));
    expect(await ask('local', name, {}, `${server.url}/v1`)).toMatchObject({ costUsd: 0 });
  },
);
