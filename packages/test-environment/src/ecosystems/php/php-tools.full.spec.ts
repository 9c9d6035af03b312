import { spawnSync } from 'node:child_process';
import { temporaryFolder } from '@bugbot/testkit';
import { expect, it } from '@jest/globals';
import { ecosystemOf } from '../ecosystems.js';

it('has PHP_CodeSniffer list each fault, and correct only the given file', async () => {
  const files = {
    'phpcs.xml.dist': `<ruleset name="a"><file>.</file>
<rule ref="Generic.PHP.LowerCaseConstant"/><rule ref="Squiz.PHP.Eval"/></ruleset>`,
    "it's.php": '<?php $a = NULL;\neval($a);\n',
    'other.php': '<?php $b = TRUE;\n',
  };
  const [php, cwd] = [ecosystemOf('a.php'), temporaryFolder(files)];
  const project = { files: Object.keys(files), read: async (file) => files[file] ?? null };
  const sh = (script) => spawnSync('sh', ['-c', script], { cwd, encoding: 'utf8' });
  const [[check], [formatter]] = [await php.checks(project, ''), await php.formatters(project, '')];

  expect(sh(formatter.command(["it's.php"])).status).toBe(0);

  expect(sh(check).stdout.trim().split('\n').sort()).toEqual([
    expect.stringMatching(/it's\.php:2:.*eval/),
    expect.stringMatching(/other\.php:1:.*lowercase/),
  ]);
});
