import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { temporaryFolder } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse } from 'yaml';
import { gitlabCi } from './ci-jobs.js';

const PIPELINE = { stage: null, isForBranchesOnly: false, image: null, packages: [], forwards: [] };
const pieces = [
  '$HOME',
  '$(id)',
  '`',
  '\\',
  "'",
  '"',
  '\n',
  ': ',
  ' #',
  '*',
  ' OPTIONS',
  '$&',
  'é',
];
const anyText = fc.oneof(
  fc.string({ unit: fc.constantFrom(...pieces) }),
  fc.constantFrom('yes', 'off', '010', '1_000', '12:30', '2026-01-01', 'null'),
);

function jobOf(name: string, parts = {}) {
  const text = gitlabCi.fileFor(name).text({ inputs: {}, ...parts });
  return parse(text, { version: '1.1' })[`bugbot-${name}`];
}

test('any text reaches bugbot as it was given, through YAML 1.1 and the shell', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const { script } = jobOf('review', { inputs: { mounts: text, challenge: false } });
      const { stdout } = spawnSync('sh', ['-c', `bugbot() { printf '%s\\0' "$@"; }\n${script}`]);

      expect(String(stdout).split('\0')).toEqual([
        'review',
        `--mounts=${text}`,
        '--no-challenge',
        '',
      ]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a test's variable stays text, and refers to no other", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const setUp = { steps: [], services: {}, env: { A: text } };

      expect(jobOf('fix', { setUp }).variables.A.split('$$')).toEqual(text.split('$'));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a review never fails the pipeline, and has secrets of its own', () => {
  expect(jobOf('review')).toMatchObject({
    allow_failure: true,
    environment: { name: 'bugbot-review', action: 'access' },
  });
  expect(jobOf('fix').environment.name).toBe('bugbot');
});

test('a review starts no merge request pipeline where the tests would be missing from it', () => {
  const { rules } = jobOf('review', { pipeline: { ...PIPELINE, isForBranchesOnly: true } });

  expect(rules).toEqual([{ if: expect.stringContaining('$CI_PIPELINE_SOURCE == "push"') }]);
});

test.each(['acme/bugbot@v0', 'https://me:secret@h.example/b.tgz', 'https://h.example/$X', '-g'])(
  '%s is refused as the place of bugbot',
  (action) => {
    expect(() => gitlabCi.checkAction(action)).toThrow('where npm gets bugbot');
  },
);

test.each([
  ['its checksum', '$(sha256sum < archive | cut -c1-64)', 'own node review', 'exit 1'],
  ['its checksum, for npm 12', '$(sha256sum < archive | cut -c1-64)', 'own node review', ''],
  ['another checksum', '0'.repeat(64), '', 'exit 1'],
])('an image with no usable Node gets a download with %s', (_, sum, output, node) => {
  const scripts = {
    'apt-get': '',
    node,
    npm: 'echo 12.0.2',
    uname: 'echo aarch64',
    curl: `cd "$TMPDIR"; case "$2" in
      */SHASUMS256.txt) echo "${sum}  node-v22.1.0-linux-arm64.tar.gz"; echo '0  node-v22.1.0-linux-x64.tar.gz' ;;
      */node-v22.1.0-linux-arm64.tar.gz) cp archive "$OLDPWD/\${2##*/}" ;; esac`,
    'dist/bin/node': 'echo own node $2',
    'dist/bin/npm': '',
  };
  const files = Object.entries(scripts).map(([name, text]) => [name, `#!/bin/sh\n${text}\n`]);
  const bin = temporaryFolder(Object.fromEntries(files));
  spawnSync('sh', ['-c', 'chmod -R +x . && tar -czf archive dist'], { cwd: bin });
  const job = jobOf('review');
  const script = [...job.before_script, ...job.script].join('\n');

  const { stdout, status } = spawnSync('bash', ['-eo', 'pipefail', '-c', script], {
    env: { PATH: `${bin}:${process.env.PATH}`, TMPDIR: bin },
  });

  expect([String(stdout).split('\n').slice(1).join(''), status]).toEqual([output, output ? 0 : 1]);
});

test('the install sees no secret, and a failed follow-up fails the job only after the fix', () => {
  const bin = temporaryFolder({
    'apt-get': '#!/bin/sh\n',
    curl: '#!/bin/sh\nexit 1',
    npm: '#!/bin/sh\n[ $1 = -v ] && exec echo 10.9.0\nenv > "$TMPDIR/install"; mkdir -p node_modules/.bin; cp "$TMPDIR/cli" node_modules/.bin/bugbot',
    cli: `const args = process.argv.slice(2);
      console.log(args.join('|'), process.env.GITLAB_TOKEN);
      process.exit(args[0] === 'follow-up' ? 3 : 0);`,
  });
  for (const name of ['apt-get', 'curl', 'npm']) chmodSync(path.join(bin, name), 0o755);
  const job = jobOf('fix', { inputs: { 'credentials-token': { secret: 'MODEL_KEY' } } });
  const env = {
    ...job.variables,
    PATH: `${bin}:${process.env.PATH}`,
    TMPDIR: bin,
    GITLAB_TOKEN: 'hush',
    SENTRY_AUTH_TOKEN: 'hush',
    MODEL_KEY: 'hush',
    BUGBOT_ISSUES: 'SHOP-1 *',
  };

  const script = [...job.before_script, ...job.script].join('\n');
  const ran = spawnSync('bash', ['-eo', 'pipefail', '-c', script], { cwd: bin, env });

  expect(String(ran.stdout).split('\n')).toEqual([
    'follow-up|--out|.bugbot-out/follow-up hush',
    'fix|--out|.bugbot-out/fix|--|SHOP-1|* hush',
    '',
  ]);
  expect(ran.status).toBe(3);
  expect(readFileSync(path.join(bin, 'install'), 'utf8')).not.toContain('hush');
});
