import { stringify } from 'yaml';
import { projectOf } from '../../testing/open-sample.js';
import { findRoots } from '../ecosystems/project-roots.js';
import { detectChecks } from './detect-checks.js';

async function checks(steps, files, { job = {}, only } = {}) {
  const listed = steps.map((step) => (typeof step === 'string' ? { run: step } : step));
  const workflow = stringify({ on: 'pull_request', jobs: { ci: { ...job, steps: listed } } });
  const project = projectOf({ '.github/workflows/ci.yml': workflow, ...files });
  const roots = await findRoots(project);
  return detectChecks(
    project,
    roots.filter(({ ecosystem }) => !only || ecosystem.name === only),
  );
}

it("gives each tool of a script once, with CI's arguments", async () => {
  const scripts = { lint: 'eslint . && prettier --check .', types: 'tsc --noEmit', test: 'jest' };
  const steps = ['npm ci', 'npx eslint src --max-warnings 0', 'npx prettier --check .', 'npm test'];

  expect(await checks(steps, { 'package.json': { scripts } })).toEqual([
    'npx eslint src --max-warnings 0',
    'npx prettier --check .',
    'npx tsc --noEmit',
  ]);
});

it("keeps a build tool's other linters beside the one that CI calls", async () => {
  const plugins = ['spotless', 'ktlint'].map(
    (name) => `<plugin><artifactId>${name}-maven-plugin</artifactId></plugin>`,
  );
  const files = {
    'pom.xml': `<project><artifactId>shop</artifactId><build><plugins>${plugins.join('')}</plugins></build></project>`,
  };

  expect(await checks(['mvn --offline spotless:check'], files)).toEqual([
    'mvn --offline spotless:check',
    expect.stringMatching(/ ktlint:check$/),
  ]);
});

it('starts a tool that CI has on its PATH as the project does', async () => {
  const files = { 'package.json': { scripts: { lint: 'biome check' } } };

  expect(await checks(['biome ci src'], files)).toEqual(['npx biome ci src']);
});

it("takes a linter of the project's own making", async () => {
  const files = { 'package.json': { scripts: { lint: 'node tools/lint.mjs' } } };

  expect(await checks(['npm run lint'], files)).toEqual(['npm run lint']);
});

it('takes none that changes files, may fail, downloads its tool or needs a secret', async () => {
  const steps = [
    'pip install ruff mypy\nruff --version',
    'ruff check --fix .\nruff format .\npipx run pyright',
    'flake8 || true',
    { run: 'pylint shop', 'continue-on-error': true },
    'mypy --token ${{ secrets.A }}',
    'black --check .',
  ];

  expect(await checks(steps, { 'requirements.txt': '' })).toEqual([
    expect.stringMatching(/black --check/),
  ]);
});

it('follows a Makefile, a shell script and a matrix', async () => {
  const files = {
    'api/requirements.txt': '',
    'api/Makefile':
      'DIRS := shop \\\r\n  tests\r\nlint: style\r\n\t@mypy $(DIRS)\r\nstyle:\r\n\t./style.sh\r\n',
    'api/style.sh': '#!/bin/bash\nset -e\nflake8 shop\n',
  };
  const job = { strategy: { matrix: { task: ['test', 'lint'] } } };

  expect(await checks(['make -C api ${{ matrix.task }}'], files, { job })).toEqual([
    '(cd api && flake8 shop)',
    '(cd api && mypy shop tests)',
  ]);
});

it('runs a script whole where only the shell can work out its commands', async () => {
  const files = { 'requirements.txt': '', 'scripts/lint': '#!/bin/sh\n${PREFIX}flake8 .\n' };

  expect(await checks(['scripts/lint'], files)).toEqual(['scripts/lint']);
});

it.each(['test -z "$(gofmt -s -l .)"', 'if [ -n "$(gofmt -s -l .)" ]; then exit 1; fi'])(
  'takes the list of files out of %s',
  async (step) => {
    expect(await checks([step], { 'go.mod': 'module a' })).toContain('gofmt -s -l .');
  },
);

it('keeps to the ecosystems of the roots', async () => {
  const files = { 'requirements.txt': '', 'package.json': { scripts: { lint: 'eslint .' } } };

  expect(await checks(['npm run lint', 'flake8 shop'], files, { only: 'python' })).toEqual([
    'flake8 shop',
  ]);
});
