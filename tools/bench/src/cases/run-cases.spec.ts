import { cpSync } from 'node:fs';
import path from 'node:path';
import { freshEnvironment, temporaryFolder, WORKSPACE, writeFiles } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { BUNDLED_CASES } from './bench-case.js';
import { runCase } from './run-case.js';
import { runSettings } from './run-settings.js';

function runCases(args: string[], env: Record<string, string> = {}) {
  const script = ['run', '-s', 'tsx', '--', 'tools/bench/src/cases/run-cases.ts'];
  return execa('npm', [...script, ...args], {
    cwd: WORKSPACE,
    env: { ...freshEnvironment(), npm_config_update_notifier: 'false', ...env },
    extendEnv: false,
    reject: false,
  });
}

function copyOf(...names: string[]): string {
  const folder = temporaryFolder();
  for (const name of names) {
    cpSync(path.join(BUNDLED_CASES, name), path.join(folder, name), { recursive: true });
  }
  return folder;
}

test('refuses to run with no key', async () => {
  const { exitCode, stderr } = await runCases([]);
  expect(stderr).toContain('There is no model key');
  expect(exitCode).toBe(2);
});

test('takes the agent that has a key, and refuses to work without the sandbox', () => {
  const env = { OPENAI_API_KEY: 'dummy' };
  expect(runSettings([], env).options.agent).toBe('codex');
  expect(() => runSettings(['--sandbox', 'none'], env)).toThrow('could read the hidden tests');
});

test('refuses a case that the agent could read, or whose test needs no fix', async () => {
  const dir = path.join(copyOf('node-last-page'), 'node-last-page');
  const settings = { env: freshEnvironment(), options: {} };
  expect((await runCase(dir, { ...settings, mounts: [dir] })).reason).toContain('could read');
  writeFiles(dir, { 'case.json': '\uFEFF{ "command": "true" }\r\n' });
  expect((await runCase(dir, settings)).reason).toContain('passes with no fix');
});
