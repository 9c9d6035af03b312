import { Budget } from '@bugbot/sandbox';
import { ModelStandIn, type Step } from '@bugbot/testkit';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import * as v from 'valibot';
import { endpointReader, type EndpointReaderSettings } from './endpoint-reader.js';
import type { Endpoint } from './endpoint.js';
import { readFileLines } from './read-file-lines.js';

const LONG = Array.from({ length: 1000 }, (_, index) => `line ${index + 1}\r\n`).join('');
const READ = { read: { path: 'long.txt', start: 1, end: 1000 } };
const DONE = { reply: { ok: true } };
const readText = (path: string) => Promise.resolve(path === 'long.txt' ? LONG : null);
let model: ModelStandIn;
beforeEach(async () => {
  model = await new ModelStandIn().start();
});
afterEach(() => {
  model.close();
  expect(model.faults).toEqual([]);
});

async function ask(steps: Step[], given: Partial<Endpoint & EndpointReaderSettings> = {}) {
  model.script('', steps);
  const budget = new Budget({ maxCostUsd: 1, maxTokens: 100_000 });
  const reader = endpointReader(
    { url: `${model.url}/v1/`, model: 'm', ...given },
    {
      ...{ readText, budget, env: {}, contextSize: 32_768, timeoutMs: 60_000 },
      onTranscript: () => Promise.resolve(),
      ...given,
    },
  );
  const prompt = { instructions: 'Review.', message: 'Go. '.repeat(1100) };
  const question = { name: 'q', prompt, signal: new AbortController().signal };
  return reader.ask(v.object({ ok: v.boolean() }), question).finally(() => reader.close());
}

const results = () => model.calls.at(-1)?.toolResults ?? [];
const failure = (kind: string, words: string) => ({
  kind,
  message: expect.stringContaining(words),
});

test('a model with no key reads 400 numbered lines at most, and replies', async () => {
  expect(await ask([READ, DONE])).toEqual({ ok: true });
  expect(results()[0]).toMatch(/^Lines 1-400 of 1000:\n1: line 1\n[^]*\n400: line 400$/);
  expect(model.calls[0].prompt).toContain('"required":["ok"]');
  expect(model.calls[0].headers.authorization).toBeUndefined();
});

test.each([
  '{"path":',
  '[]',
  '{"path":"long.txt","start_line":0}',
  '{"path":"long.txt","start_line":9,"end_line":3}',
  '{"path":"long.txt","start_line":1001}',
  '{"path":"/long.txt"}',
])('the arguments %s are refused', async (text) => {
  const call = { name: 'read_file_lines', arguments: text };
  expect(await readFileLines(call, readText, 1000)).toMatch(/^Refused/);
});

test('after 24 rounds the model must reply', async () => {
  const asked = ask([{ read: { ...READ.read, end: 1 } }]);
  await expect(asked).rejects.toMatchObject(failure('provider', 'went on reading'));
  expect(results()).toHaveLength(24);
  expect(model.calls[24].body).toMatchObject({ tool_choice: 'none' });
});

test('reads stop where the context is full, and a question that cannot fit is not sent', async () => {
  await expect(ask([DONE], { contextSize: 1000 })).rejects.toThrow('context-size is 1000');
  expect(model.calls).toEqual([]);

  await ask([READ, DONE], { contextSize: 4096 });
  expect(results()[0]).toContain('no more fit');
  expect(JSON.stringify(model.calls[1].body).length).toBeLessThan(4096 * 3);
});

test.each<[Step, string]>([
  [{ text: '' }, 'empty reply'],
  [{ text: 'All is well.' }, 'in prose'],
  [{ reply: { ok: 'yes' } }, 'invalid reply (ok:'],
  [{ status: 404 }, "model's name"],
  [{ status: 503, headers: { 'retry-after-ms': '1' } }, "server's log"],
  [{ ...READ, usage: { input: 10, output: 100_000 } }, 'max-tokens'],
])('%j is a failure', async (step, words) => {
  await expect(ask([step])).rejects.toMatchObject(failure('provider', words));
});

test.each([
  [{ choices: [{ finish_reason: 'length', message: { content: '{"ok":true}' } }] }, 'cut off'],
  ['<html>Welcome</html>', 'OpenAI-compatible API'],
])('the answer %j is a failure', async (body, words) => {
  model.intercept(() => ({ status: 200, body }));
  await expect(ask([])).rejects.toMatchObject(failure('provider', words));
});

test('a silent model runs out of time', async () => {
  await expect(ask([{ hang: true }], { timeoutMs: 100 })).rejects.toThrow('issue-timeout');
});

test('a refused key is not tried again, but a rate limit is', async () => {
  await expect(ask([DONE], { key: 'wrong' })).rejects.toMatchObject(failure('access', 'key'));
  expect(model.requests).toHaveLength(1);

  const limit = { status: 429, headers: { 'retry-after-ms': '1' } };
  model.intercept(() => (model.requests.length < 4 ? limit : undefined));
  expect(await ask([DONE], { key: model.key })).toEqual({ ok: true });
});

test('* is the one model that is loaded', async () => {
  model.models = ['a', 'b', 'c'];
  await expect(ask([DONE], { model: '*' })).rejects.toMatchObject(failure('setup', 'a, b, c'));

  const data = [
    { id: 'a', type: 'llm', state: 'not-loaded' },
    { id: 'b', type: 'llm', state: 'loaded' },
    { id: 'c', type: 'embeddings', state: 'loaded' },
  ];
  model.intercept(({ url }) =>
    url.pathname === '/api/v0/models' ? { status: 200, body: { data } } : undefined,
  );
  await ask([DONE], { model: '*' });
  expect(model.calls[0].body).toMatchObject({ model: 'b' });
});

test('questions that are asked at once pass the budget by one answer at most', async () => {
  const budget = new Budget({ maxCostUsd: 1, maxTokens: 1e7 });
  const steps = [{ ...DONE, usage: { input: 1000, output: 20_000 } }];
  await Promise.allSettled([1, 2, 3, 4].map(() => ask(steps, { model: 'gpt-6.3-astra', budget })));
  expect(model.calls).toHaveLength(2);
});

test.each([undefined, { prompt_tokens: 0, completion_tokens: 0 }])(
  'the usage %j is estimated',
  async (usage) => {
    const budget = new Budget({ maxCostUsd: 1, maxTokens: 1e7 });
    const body = { choices: [{ message: { content: '{"ok":true}' } }], usage };
    model.intercept(() => ({ status: 200, body }));
    await ask([], { model: 'gpt-6.3-astra', budget });
    expect(budget.usage.inputTokens).toBeGreaterThan(1100);
    expect(budget.usage.outputTokens).toBeGreaterThan(0);
  },
);

test('a request that is given up is charged for its prompt', async () => {
  const budget = new Budget({ maxCostUsd: 1, maxTokens: 1e7 });
  await expect(ask([{ hang: true }], { budget, timeoutMs: 500 })).rejects.toThrow('issue-timeout');
  expect(budget.usage.inputTokens).toBeGreaterThan(1100);
});

describe('a model that refuses tools in Chat Completions', () => {
  beforeEach(() => {
    model.refusesChatTools = true;
  });

  test('is asked through the Responses API, stores nothing and gets its reasoning back', async () => {
    expect(await ask([READ, DONE], { key: model.key })).toEqual({ ok: true });

    const paths = model.requests.map(({ url }) => url.pathname);
    expect(paths).toEqual(['/v1/chat/completions', '/v1/responses', '/v1/responses']);
    expect(model.calls[1].body).toMatchObject({
      store: false,
      tools: [{ type: 'function', name: 'read_file_lines' }],
      input: [
        { role: 'system' },
        { role: 'user' },
        { type: 'reasoning', encrypted_content: 'sealed-scripted1' },
        { type: 'function_call' },
        { type: 'function_call_output', output: expect.stringContaining('1: line 1') },
      ],
    });
  });

  const saying = (part: object) => [{ type: 'message', content: [part] }];
  test.each([
    [{ status: 'incomplete', incomplete_details: { reason: 'max_output_tokens' } }, 'cut off'],
    [{ status: 'incomplete', incomplete_details: { reason: 'content_filter' } }, 'content filter'],
    [{ status: 'failed', error: { code: 'server_error', message: 'Overloaded' } }, 'Overloaded'],
    [{ output: saying({ type: 'refusal', refusal: 'I will not.' }) }, 'I will not.'],
  ])('fails on %j, which is charged', async (fields, words) => {
    const budget = new Budget({ maxCostUsd: 1, maxTokens: 1e7 });
    const input_tokens_details = { cached_tokens: 1000, cache_write_tokens: 2000 };
    const usage = { input_tokens: 4000, output_tokens: 100, input_tokens_details };
    const body = { output: saying({ type: 'output_text', text: '{"ok":true}' }), usage, ...fields };
    model.intercept(({ url }) =>
      url.pathname === '/v1/responses' ? { status: 200, body } : undefined,
    );

    await expect(ask([], { model: 'gpt-6-astra', budget })).rejects.toMatchObject(
      failure('provider', words),
    );
    expect(budget.usage).toEqual({ inputTokens: 4000, outputTokens: 100, costUsd: 0.041 });
  });
});
