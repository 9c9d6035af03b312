import { readFileSync } from 'node:fs';
import path from 'node:path';
import { noSandbox } from '@bugbot/sandbox';
import { freshEnvironment, temporaryFolder } from '@bugbot/testkit';
import { shellCommands } from '../scripts/shell-commands.js';
import { preparation } from './package-shell.js';

it.each([
  ['rm -rf dist && echo compile >> log', 'compile\n'],
  ['echo seed >> log', 'seed\nseed\n'],
])('repeats %s in one box only if it does more than build', async (script, log) => {
  const checkout = temporaryFolder();
  const sandbox = noSandbox({ scratch: temporaryFolder(), env: freshEnvironment() });
  const box = await sandbox.open({ checkout });
  const line = preparation(box, '', shellCommands(script)).join(' && ');
  await box.run({ program: 'sh', args: ['-c', `${line}; ${line}`] });
  await box.close();
  expect(readFileSync(path.join(checkout, 'log'), 'utf8')).toBe(log);
});
