import path from 'node:path';
import { resolveOptions } from '@bugbot/config';
import { temporaryFolder } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { findWebhook } from './find-webhook.js';

const HOOK = 'https://chat.example/hooks/hook-secret';

function find(text, env = {}) {
  const folder = temporaryFolder({ 'config.yml': text, hook: `${HOOK}\n` });
  return findWebhook({ repo: '.', config: path.join(folder, 'config.yml'), env: { HOOK, ...env } });
}

test.each([
  ['env:HOOK', ['config.yml']],
  ['file:hook', ['config.yml', 'hook']],
  [HOOK, ['config.yml']],
])("the operator's file gives the URL as %s", async (value, names) => {
  const { webhook, secrets, files } = await find(`notify-url: ${value}`);

  expect({ webhook, secrets }).toEqual({ webhook: { url: HOOK }, secrets: [HOOK] });
  expect(files.map((file) => path.basename(file))).toEqual(names);
});

test('the variable outranks the file, whose URL is still a secret', async () => {
  const url = 'https://chat.example/hooks/other';

  const found = await find('notify-url: env:HOOK', { BUGBOT_NOTIFY_URL: url });

  expect(found).toMatchObject({ webhook: { url }, secrets: [HOOK] });
});

test.each([
  ['env:UNSET', 'config.yml:1: notify-url names the variable UNSET'],
  ['file:missing', 'ENOENT'],
  [`env:${HOOK}`, 'names a variable'],
  [`file:${HOOK}`, 'has a URL after file:'],
  [`[${HOOK}]`, 'must be env:NAME'],
  ['chat.example/hooks/hook-secret', 'not an https URL'],
])('%s is a problem that shows no URL', async (value, problem) => {
  const { webhook } = await find(`notify-url: ${value}`);

  expect(webhook).toEqual({ problem: expect.stringContaining(problem) });
  expect(JSON.stringify(webhook)).not.toContain('hook-secret');
});

test("it is not among the options, and the repository's file may not set it", () => {
  const resolve = (source, text) => () =>
    resolveOptions({ given: {}, env: {}, [source]: { name: 'config.yml', text } });
  const refusal = /^config.yml:1: notify-url cannot be set here(?!.*hook-secret)/;

  expect(JSON.stringify(resolve('operatorFile', `notify-url: ${HOOK}`)())).not.toContain(HOOK);
  expect(resolve('repositoryFile', `notify-url: ${HOOK}`)).toThrow(refusal);
  expect(resolve('operatorFile', `{ notify-url:${HOOK} }`)).toThrow(refusal);
});
