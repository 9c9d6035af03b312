import { spawnSync } from 'node:child_process';
import { temporaryFolder } from '@bugbot/testkit';
import { expect, it } from '@jest/globals';
import { ecosystemOf } from '../ecosystems.js';

it('has RuboCop list each fault, and correct only the given file', async () => {
  const files = {
    Gemfile: "gem 'rubocop'\n",
    '.rubocop.yml': `AllCops: { DisabledByDefault: true }
Layout/SpaceAroundOperators: { Enabled: true }
Security/Eval: { Enabled: true }`,
    "it's.rb": 'a=1\neval a\n',
    'other.rb': 'b=1\n',
  };
  const [ruby, cwd] = [ecosystemOf('a.rb'), temporaryFolder(files)];
  const project = { files: Object.keys(files), read: async (file) => files[file] };
  const sh = (script) => spawnSync('sh', ['-c', script], { cwd, encoding: 'utf8' });
  const [[check], [formatter]] = [
    await ruby.checks(project, ''),
    await ruby.formatters(project, ''),
  ];

  expect(sh(formatter.command(["it's.rb"])).status).toBe(0);

  expect(sh(check).stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/it's\.rb:2:.*Security\/Eval/),
    expect.stringMatching(/other\.rb:1:.*SpaceAroundOperators/),
  ]);
});
