import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { resolveOptions, type Credentials, type GivenOptions } from '@bugbot/config/internal';
import {
  BoxliteStandIn,
  freshEnvironment,
  ModelStandIn,
  temporaryFolder,
  writeFiles,
} from '@bugbot/testkit';
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { execaSync } from 'execa';
import * as v from 'valibot';
import { boxliteReader } from './boxlite-reader.js';
import { createBudget } from './create-budget.js';

const ReplySchema = v.object({ verdict: v.string() });
const tokens = { githubToken: 'github-token-of-the-job', sentryToken: 'sentry-token-of-the-job' };
const accents = 'é'.repeat(2000);
const large = 'é'.repeat(400_000);

let model: ModelStandIn;
let boxlite: BoxliteStandIn;
beforeEach(async () => {
  model = await new ModelStandIn().start();
  boxlite = await new BoxliteStandIn({ env: freshEnvironment() }).start();
});
afterEach(() => {
  model.close();
  boxlite.close();
  expect([...model.faults, ...boxlite.faults]).toEqual([]);
});

function tarOfCode(): Buffer {
  const cwd = temporaryFolder();
  writeFiles(cwd, { 'src/the café.js': 'total = price * 2;\n', 'large.txt': large });
  symlinkSync('large.txt', path.join(cwd, 'link'));
  return Buffer.from(
    execaSync('tar', ['-cf', '-', '.'], { cwd, encoding: 'buffer', stripFinalNewline: false })
      .stdout,
  );
}

function start(given: GivenOptions = {}, keys: Credentials = {}, archive = tarOfCode()) {
  const env = freshEnvironment();
  const modelUrl = given.agent === 'codex' ? `${model.url}/v1` : model.url;
  const options = resolveOptions({
    given: { ...given, modelUrl, boxliteUrl: boxlite.url },
    env,
    operatorFile: null,
  });
  const modelKeys = { anthropicApiKey: model.key, openaiApiKey: model.key };
  const credentials = { ...tokens, ...modelKeys, boxliteApiKey: boxlite.key, ...keys };
  const budget = createBudget(options);
  const stop = new AbortController();
  const { signal } = stop;
  const cleanUps: (() => Promise<void>)[] = [];
  const transcripts = new Map<string, string>();
  const reader = boxliteReader(
    {
      ...{ env, credentials, signal, secrets: [model.key], scratch: temporaryFolder() },
      now: () => new Date(0),
      onProgress: () => undefined,
      mayInstallSandbox: false,
      defer: (cleanUp) => cleanUps.push(cleanUp),
    },
    {
      options,
      budget,
      archive: () => Promise.resolve(archive),
      onTranscript: (name, text) => Promise.resolve(void transcripts.set(name, text)),
    },
  );
  const ask = (name: string, onActivity?: () => void) =>
    reader.ask(ReplySchema, {
      name,
      prompt: { instructions: 'Review.', message: name },
      signal,
      onActivity,
    });
  const endJob = () => Promise.all(cleanUps.map((cleanUp) => cleanUp()));
  return { reader, ask, budget, stop, transcripts, endJob };
}

function addToImage(...folders: string[]): void {
  const { env } = boxlite.image;
  env.PATH = [...folders, env.PATH].join(':');
}

const deleted = () => boxlite.boxes.map((box) => box.isDeleted);
const inFirstBox = (file: string) => path.join(boxlite.boxes[0]?.workspace ?? '', 'bugbot', file);

describe('boxliteReader, with the real SDK', () => {
  it('installs Claude Code in one box, gives the key to its commands alone, and deletes the box', async () => {
    model.script('FIRST', [{ reply: { verdict: 'sûr' } }]);
    model.script('SECOND', [{ reply: { verdict: accents } }]);
    const { reader, ask, budget, transcripts } = start();

    const replies = await Promise.all([ask('FIRST'), ask('SECOND')]);
    await reader.close();

    expect(replies).toEqual([{ verdict: 'sûr' }, { verdict: accents }]);
    expect(deleted()).toEqual([true]);
    expect(readFileSync(inFirstBox('code/large.txt'), 'utf8') === large).toBe(true);
    expect(existsSync(inFirstBox('code/link'))).toBe(false);
    const bodies = boxlite.requests.map(({ body }) => body);
    const asking = expect.stringContaining('"Read,Grep,Glob"');
    expect(bodies.filter((body) => body.includes(model.key))).toEqual([asking, asking]);
    expect(bodies.join()).not.toContain('token-of-the-job');
    expect(budget.usage.costUsd).toBeGreaterThan(0);
    expect(transcripts.get('FIRST')).toContain('sûr');

    addToImage(inFirstBox('tools/node_modules/.bin'));
    const again = start({}, { anthropicApiKey: 'a-wrong-model-key' });
    await expect(again.ask('THIRD')).rejects.toMatchObject({ kind: 'access' });
    await again.endJob();

    expect(existsSync(`${String(boxlite.boxes[1]?.workspace)}/bugbot/tools/node_modules`)).toBe(
      false,
    );
    expect(deleted()).toEqual([true, true]);

    model.script('SLOW', [{ hang: true }]);
    const slow = start({ issueTimeout: '1s' });
    await expect(slow.ask('SLOW')).rejects.toThrow('ran out of time');
    await slow.endJob();
    expect(deleted()).toEqual([true, true, true]);
  });

  it('lets Codex read but not write, prices its tokens, ends it at an abort, and refuses an image that breaks its sandbox', async () => {
    model.script('READ', [{ shell: 'cat src/*; touch written' }, { reply: { verdict: 'ok' } }]);
    model.script('HANG', [{ shell: 'sleep 600' }]);
    const { ask, budget, stop, endJob } = start({ agent: 'codex', model: 'gpt-5.5' });

    expect(await ask('READ')).toEqual({ verdict: 'ok' });
    expect(model.calls.at(-1)?.toolResults.at(-1)).toContain('price * 2');
    expect(existsSync(inFirstBox('code/written'))).toBe(false);
    expect(budget.usage.costUsd).toBeGreaterThan(0);

    await expect(ask('HANG', () => stop.abort(new Error('stopped')))).rejects.toThrow('stopped');
    await endJob();
    expect(deleted()).toEqual([true]);

    const broken = temporaryFolder();
    writeFiles(broken, {
      bwrap: '#!/bin/sh\n[ "$1" != --help ] || exec /usr/bin/bwrap --help\nexit 1\n',
    });
    chmodSync(path.join(broken, 'bwrap'), 0o755);
    addToImage(broken, inFirstBox('tools/node_modules/.bin'));
    await expect(start({ agent: 'codex' }).ask('BLIND')).rejects.toThrow('sandbox does not start');
  });

  it('makes no box once the budget is spent', async () => {
    const { ask, budget, reader } = start();
    budget.record({ inputTokens: 1, outputTokens: 1, costUsd: 25 });

    await expect(ask('any')).rejects.toThrow('max-cost');
    await reader.close();
    expect(boxlite.requests).toEqual([]);
  });

  it('names the BoxLite key when it is refused', async () => {
    const { ask, reader } = start({}, { boxliteApiKey: 'a-wrong-boxlite-key' });

    await expect(ask('any')).rejects.toMatchObject({
      kind: 'access',
      message: expect.stringContaining('BOXLITE_API_KEY'),
    });
    await reader.close();
  });

  it('deletes a box that was being created at an abort', async () => {
    const { ask, stop, endJob } = start();
    boxlite.onCreate = () => void stop.abort(new Error('stopped'));

    await expect(ask('any')).rejects.toThrow('stopped');
    await endJob();
    expect(deleted()).toEqual([true]);
  });

  it('deletes a box whose creation was answered with an error', async () => {
    const { ask, endJob } = start();
    boxlite.onCreate = () => ({ status: 504, body: 'Gateway timeout' });

    await expect(ask('any')).rejects.toMatchObject({ kind: 'provider' });
    await endJob();
    expect(deleted()).toEqual([true]);
  });

  it('deletes a box in which the code could not be unpacked', async () => {
    const { ask, endJob } = start({}, {}, Buffer.from('no tar'.repeat(1000)));

    await expect(ask('any')).rejects.toThrow('Could not unpack the code');
    await endJob();
    expect(deleted()).toEqual([true]);
  });
});
