import { LocalServerStandIn, ModelStandIn } from '@bugbot/testkit';
import { afterEach, beforeEach, expect, it } from '@jest/globals';
import { Budget } from '../../budget/budget.js';
import { startModelProxy } from '../../proxy/model-proxy.js';
import type { Credential } from '../model-provider.js';
import { local } from './local.js';

let model: ModelStandIn;
let server: LocalServerStandIn;
beforeEach(async () => {
  model = await new ModelStandIn().start();
  model.script('', [{ text: 'Hello.' }]);
  server = await new LocalServerStandIn(model).start();
});
afterEach(() => {
  server.close();
  model.close();
});

async function send(credential: Credential | null, prices = {}) {
  const budget = new Budget({ maxCostUsd: 25, maxTokens: 1e6, prices });
  const upstream = `${server.url}/v1`;
  const proxy = await startModelProxy({ provider: 'local', upstream, credential, budget, env: {} });
  const answer = await fetch(`${proxy.access.url}/responses`, {
    method: 'POST',
    headers: { authorization: `Bearer ${proxy.access.credential.value}` },
    body: JSON.stringify({ model: 'qwen3-coder', input: [{ role: 'user', content: 'Hello.' }] }),
  });
  await answer.text();
  await proxy.close();
  return { status: answer.status, ...budget.usage };
}

it('sends no key where there is none, and counts the tokens at no cost', async () => {
  expect(await send(null)).toEqual({
    status: 200,
    inputTokens: 1000,
    outputTokens: 50,
    costUsd: 0,
  });
  expect(server.requests[0]?.headers.authorization).toBeUndefined();
});

it('sends the key that a server wants, and takes a price that the user gave', async () => {
  server.key = 'local-server-key-0123456789';
  const prices = { 'qwen3-coder': { input: 1, output: 20 } };
  expect(await send({ type: 'api-key', value: server.key }, prices)).toMatchObject({
    status: 200,
    costUsd: 0.002,
  });
});

it('asks for an address and a model', () => {
  expect(() => local.defaultUrl({})).toThrow('Set model-url');
  expect(() => local.agentConfig?.({ credential: null }, undefined)).toThrow('Set model to');
});

it.each([
  ['', '/v1'],
  ['/v1', '/v1'],
  ['/api', '/api'],
])('takes an address that ends in "%s" as one that ends in %s', (given, base) => {
  expect(local.baseOf?.(new URL(`http://localhost:11434${given}`)).pathname).toBe(base);
});
