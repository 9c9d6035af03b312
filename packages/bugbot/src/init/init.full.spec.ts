import path from 'node:path';
import { SampleRepository, WORKSPACE } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { init } from './init.js';

const CI = `
env: { TOKEN: '\${{ secrets.TOKEN }}', NOTE: "a: 'b' # c" }
jobs:
  test:
    strategy: { matrix: { include: [{ node: 22, pg: 16 }] } }
    services:
      db: { image: 'postgres:\${{ matrix.pg }}', env: { POSTGRES_PASSWORD: x }, ports: ['5433:5432'] }
      cache: { image: redis, options: --health-cmd "redis-cli ping" }
    steps:
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with: { node-version: '\${{ matrix.node }}', cache: pnpm }
      - run: sudo apt-get update && sudo apt-get install -y libvips
      - run: pnpm test
`;

test.each([
  ['no toolchain', { 'a.txt': '' }, {}],
  [
    'four toolchains',
    { 'package.json': '{}', '.python-version': '3.12', 'go.mod': '', 'pom.xml': '' },
    {},
  ],
  ['a test workflow', { '.github/workflows/ci.yml': CI.replaceAll('\n', '\r\n') }, {}],
  ['flags', { 'a.txt': '' }, { agent: 'codex', sentryOrg: 'acme', mounts: ['/a: b', '/${{ c'] }],
])('actionlint finds nothing in the workflows for %s', async (_, files, options) => {
  const { dir } = SampleRepository.create(files);
  const env = { PATH: `${process.env.PATH}:${path.join(WORKSPACE, '.workflow-tools/bin')}` };

  const jobs = ['fix', 'follow-up', 'review', 'scan'];
  const workflows = ['', '-follow-up', '-review', '-scan'].map(
    (job) => `.github/workflows/bugbot${job}.yml`,
  );

  const report = await init({ repo: dir, env, now: () => new Date(), options, jobs });
  const { stdout } = await execa('actionlint', workflows, { cwd: dir, env });

  expect(report.error).toBeNull();
  expect(stdout).toBe('');
});
