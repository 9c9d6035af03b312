import { readFileSync } from 'node:fs';
import { temporaryFolder, WORKSPACE } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { replay } from './replay.js';

test("the library's report names the version, also when the job fails", async () => {
  const { version } = JSON.parse(readFileSync(`${WORKSPACE}/package.json`, 'utf8'));

  const report = await replay({ repo: temporaryFolder(), env: { PATH: process.env.PATH } });

  expect(report).toMatchObject({ error: { kind: 'setup' }, bugbotVersion: version });
});
