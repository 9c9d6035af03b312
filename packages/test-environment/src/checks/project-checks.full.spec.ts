import { execFileSync } from 'node:child_process';
import { homedir } from 'node:os';
import path from 'node:path';
import { writeText } from '@bugbot/core/internal';
import { temporaryFolder, WORKSPACE } from '@bugbot/testkit';
import { openSample } from '../../testing/open-sample.js';
import { projectChecks } from './project-checks.js';

const NODE = {
  file: 'src/my a.js',
  fresh: 'src/b.js',
  clean: (name) => `export const ${name} = 1;\n`,
};
const PYTHON = { file: 'shop/a.py', fresh: 'shop/b.py', clean: (name) => `${name} = 1\n` };
const GO = {
  file: 'a.go',
  fresh: 'b.go',
  files: { 'go.mod': 'module shop\n\ngo 1.21\n' },
  head: 'package shop\n',
  clean: (name) => `\nfunc ${name}() {}\n`,
};
const RUST = {
  file: 'src/lib.rs',
  fresh: 'tests/b.rs',
  files: { 'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n' },
  head: '//! A shop.\n',
  clean: (name) => `pub fn ${name}() {}\n`,
};
const TSC = {
  ...NODE,
  file: 'src/my a.ts',
  fresh: 'src/b.ts',
  files: { 'tsconfig.json': '{ "compilerOptions": { "lib": ["es5"], "types": [] } }' },
  faulty: (name) => `export const ${name}: number = 'a';\n`,
};
const BIOME = { ...NODE, faulty: (name) => `export const ${name} = Math.PI == 1;\n` };
const RUFF = { ...PYTHON, faulty: (name) => `${name} = print == None\n` };
const BLACK = { ...PYTHON, faulty: (name) => `${name}  = 1\n` };
const GOFMT = { ...GO, faulty: (name) => `\nfunc  ${name}() {}\n` };

/** `byFile` marks a tool that names only files, so that a second fault in one cannot be seen. */
const TOOLS = {
  'tsc --noEmit': TSC,
  'tsc --noEmit --pretty': TSC,
  'eslint .': {
    ...NODE,
    files: { 'eslint.config.mjs': "export default [{ rules: { 'no-var': 'error' } }];" },
    faulty: (name) => `export var ${name} = 1;\n`,
  },
  'prettier --check src': { ...NODE, byFile: true, faulty: (name) => `export let  ${name};\n` },
  'biome lint src': BIOME,
  'mypy shop': { ...PYTHON, faulty: (name) => `${name}: int = "a"\n` },
  'mypy --pretty shop': { ...PYTHON, faulty: (name) => `${name}: int = "a"\n` },
  'ruff check --select E .': RUFF,
  'ruff check --select E --output-format grouped .': RUFF,
  'ruff format --diff .': BLACK,
  'black --check .': { ...BLACK, byFile: true },
  'black --check --diff .': BLACK,
  'go vet ./...': { ...GO, faulty: (name) => `\nfunc ${name}(n int) { n = n }\n` },
  'test -z "$(gofmt -l .)"': { ...GOFMT, byFile: true },
  'gofmt -d .': GOFMT,
  'cargo clippy --all-targets --keep-going -- -D warnings': {
    ...RUST,
    fresh: null,
    faulty: (name) => `pub fn ${name}() -> u8 {\n    return 1;\n}\n`,
  },
  'cargo fmt --check': { ...RUST, faulty: (name) => `pub fn  ${name}() {}\n` },
};

let env;

beforeAll(() => {
  const cwd = temporaryFolder({ 'package.json': '{}' });
  const run = (program, ...args) => execFileSync(program, args, { cwd, stdio: 'pipe' });
  run('python3', '-m', 'venv', '.');
  run('bin/pip', 'install', '--no-compile', 'mypy', 'ruff', 'black');
  run('npm', 'install', '--no-audit', '@biomejs/biome@2');
  const bins = [`${cwd}/bin`, `${cwd}/node_modules/.bin`, `${WORKSPACE}/node_modules/.bin`];
  env = {
    PATH: [...bins, process.env.PATH].join(path.delimiter),
    RUSTUP_HOME: process.env.RUSTUP_HOME ?? path.join(homedir(), '.rustup'),
    GOCACHE: path.join(cwd, 'go-cache'),
    MYPY_CACHE_DIR: path.join(cwd, 'mypy-cache'),
  };
}, 600_000);

async function checker(command, files) {
  const parts = await openSample(files, { env });
  const checks = projectChecks({ ...parts, commands: [command], onOutput: async () => {} });
  return async (changed) => {
    const checkout = await parts.open(Object.entries(changed).map((file) => writeText(...file)));
    const [result] = await checks.run('patch', checkout.box);
    await checkout.close();
    return result;
  };
}

it.each(Object.entries(TOOLS))('tells old faults from new ones of %s', async (command, tool) => {
  const { file, fresh, files, head = '', clean, faulty, byFile } = tool;
  const old = faulty('one') + faulty('two');
  const check = await checker(command, { ...files, [file]: head + old });
  const padding = Array.from('abcdefghijk', (letter) => clean(`pad${letter}`)).join('');

  const mended = await check({
    [file]: head + padding + faulty('one') + clean('two'),
    ...(fresh && { [fresh]: head + clean('three') }),
  });
  const worse = await check(
    byFile
      ? { [fresh]: head + faulty('three') }
      : { [file]: head + faulty('three') + padding + old },
  );

  expect(mended).toMatchObject({ outcome: 'no-new-faults' });
  expect(worse).toMatchObject({
    outcome: 'new-faults',
    detail: expect.stringContaining(byFile ? fresh : file),
  });
});

it('sees a new fault beyond the twenty that Biome shows', async () => {
  const old = Array.from({ length: 25 }, (_, at) => BIOME.faulty(`a${at}`)).join('');
  const check = await checker('biome lint .', { 'a.js': old });

  expect(await check({ 'a.js': `\n${old}` })).toMatchObject({ outcome: 'no-new-faults' });
  expect(await check({ 'a.js': old + BIOME.faulty('b') })).toMatchObject({ outcome: 'new-faults' });
});

it.each([
  'python3 -m no_such_linter',
  'cargo no-such-linter',
  'npm exec --offline --no no-such-linter',
])('does not compare %s', async (command) => {
  const check = await checker(command, { 'a.txt': '' });

  expect(await check({})).toMatchObject({
    outcome: 'not-compared',
    detail: expect.stringMatching(/not installed|needs the network/),
  });
});
