import { readFileSync } from 'node:fs';
import path from 'node:path';
import { StandIn, type Answer } from '@bugbot/testkit';
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { Client } from 'undici';
import * as v from 'valibot';
import { Budget } from '../budget/budget.js';
import { startModelProxy, type ModelProxy } from '../proxy/model-proxy.js';
import { MODEL_PROVIDERS, providerNamed } from './model-providers.js';

const KEY = 'sk-real-0123456789abcdef';

const ObjectSchema = v.record(v.string(), v.unknown());

/** `samples.json` in each provider's folder. */
const SamplesSchema = v.strictObject({
  /** The job's variables, such as a region. */
  env: v.optional(v.record(v.string(), v.string()), {}),
  target: v.string(),
  body: ObjectSchema,
  /** A pattern for a header that the upstream must get, by the type of credential. */
  signed: v.record(v.string(), v.tuple([v.string(), v.string()])),
  refusedTargets: v.array(v.string()),
  /** Each is merged into `body`. */
  refusedFields: v.array(ObjectSchema),
  /** The proxy's answer to an unknown key. */
  error: ObjectSchema,
  whole: ObjectSchema,
  stream: v.strictObject({
    contentType: v.string(),
    encoding: v.picklist(['utf8', 'base64']),
    chunks: v.array(v.string()),
  }),
  /** Of `whole`, and of `stream`. Both have cached tokens. */
  usage: v.strictObject({ inputTokens: v.number(), outputTokens: v.number(), costUsd: v.number() }),
});

/** Accepts anything, so that a refusal can only be the proxy's. */
class AnyUpstream extends StandIn {
  answer: Answer = { status: 200, body: {} };

  protected handle(): Answer {
    return this.answer;
  }
}

it('names the known providers for an unknown one', () => {
  expect(() => providerNamed('other')).toThrow(MODEL_PROVIDERS.map(({ name }) => name).join(', '));
});

describe.each(MODEL_PROVIDERS)('$name', (provider) => {
  const file = path.join(import.meta.dirname, provider.name, 'samples.json');
  const samples = v.parse(SamplesSchema, JSON.parse(readFileSync(file, 'utf8')));

  describe.each(provider.credentials)('with a credential of type $type', ({ type }) => {
    let upstream: AnyUpstream;
    let budget: Budget;
    let proxy: ModelProxy;

    beforeEach(async () => {
      upstream = await new AnyUpstream().start();
      budget = new Budget({ maxCostUsd: 1, maxTokens: 1e6 });
      proxy = await startModelProxy({
        ...{ provider: provider.name, upstream: upstream.url, budget, env: samples.env },
        credential: { type, value: KEY },
      });
    });
    afterEach(async () => {
      await proxy.close();
      upstream.close();
    });

    async function send({ target = samples.target, fields = {}, key = placeholder() } = {}) {
      const client = new Client(new URL(proxy.access.url).origin);
      const { statusCode, headers, body } = await client.request({
        method: 'POST',
        path: provider.basePath + target,
        headers: { authorization: `Bearer ${key}` },
        body: JSON.stringify({ ...samples.body, ...fields }),
      });
      const bytes = Buffer.from(await body.arrayBuffer());
      await client.destroy();
      return { status: statusCode, headers, bytes, text: bytes.toString() };
    }

    function placeholder(): string {
      return proxy.access.credential.value;
    }

    it('gives the agent a placeholder, and signs the request with the key', async () => {
      const variables = JSON.stringify(provider.agentVariables(proxy.access, samples.env));
      expect(variables).toContain(placeholder());
      expect(variables).not.toContain(KEY);

      await send();
      const [name = '', pattern = ''] = samples.signed[type] ?? [];
      const [request] = upstream.requests;
      expect(request?.headers[name]).toMatch(new RegExp(pattern.replace('KEY', KEY)));
      expect(JSON.stringify(request?.headers)).not.toContain(placeholder());
      expect(request?.json).toMatchObject(samples.body);
    });

    it.each([200, 401])('takes the key out of a response with status %i', async (status) => {
      upstream.answer = { status, headers: { 'request-id': KEY }, body: `Bad key ${KEY}.` };
      const { headers, ...answer } = await send();
      expect(answer).toMatchObject({ status, text: 'Bad key [secret].' });
      expect(headers['request-id']).toBe('[secret]');
    });

    it('forwards only its own routes', async () => {
      const longer = ['/more', '/../files', '?to=files'].map((end) => samples.target + end);
      for (const target of [...samples.refusedTargets, ...longer]) {
        expect({ target, ...(await send({ target })) }).toMatchObject({ target, status: 404 });
      }
      expect(upstream.requests).toEqual([]);
    });

    it('forwards nothing that makes the provider fetch, run or charge for more', async () => {
      for (const fields of [...samples.refusedFields, { unknown_field: true }]) {
        expect({ fields, ...(await send({ fields })) }).toMatchObject({ fields, status: 400 });
      }
      expect(upstream.requests).toEqual([]);
    });

    it('refuses in its own error format', async () => {
      const { status, text } = await send({ key: 'guess' });
      expect(status).toBe(401);
      expect(JSON.parse(text)).toEqual(samples.error);
      expect(upstream.requests).toEqual([]);
    });

    function expectCounted(): void {
      const costUsd = expect.closeTo(samples.usage.costUsd, 9);
      expect(budget.usage).toEqual({ ...samples.usage, costUsd });
    }

    it('counts a whole response', async () => {
      upstream.answer = { status: 200, body: samples.whole };
      await send();
      expectCounted();
    });

    it('counts a stream, and passes it on unchanged', async () => {
      const { contentType, encoding, chunks } = samples.stream;
      const body = Buffer.concat(chunks.map((chunk) => Buffer.from(chunk, encoding)));
      upstream.answer = { status: 200, headers: { 'content-type': contentType }, body };
      expect((await send()).bytes).toEqual(body);
      expectCounted();
    });
  });
});
