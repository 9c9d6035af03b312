import { randomUUID } from 'node:crypto';
import path from 'node:path';
import type { Box } from '@bugbot/sandbox';
import { embedded } from '../../embedded.generated.js';
import { isNamedAsTest } from '../../test-side.js';
import { failureText } from '../../runners/failure-text.js';
import { shellWord } from '../../shell-word.js';
import type { TestRequest, TestRun, TestRunner } from '../../runners/test-runner.js';
import { compiledName, type CompiledTests } from './compiled-tests.js';
import type { Invocation } from './invocation.js';
import { addNodeOption, plugAndPlay, runInPackage, typedIn } from './package-shell.js';
import { thrownIn, type Report } from './reports.js';
import { TOOLS } from './tools.js';

export interface ToolSetup {
  dir: string;
  invocation: Invocation;
  hasSuite: boolean;
  compiled: CompiledTests | null;
  /** The base commit's test files under `dir`. */
  testFiles: string[];
  /** Where another call of the same script takes the other files: the start of this one's paths. */
  claims: string[] | null;
  /** The folder of the nearest yarn.lock. */
  yarnDir: string | null;
}

const SCRIPT = /(?<!\.d)\.[cm]?[jt]sx?$/;
const TEST_FOLDER = /(^|\/)(tests?|__tests__|specs?)\//;
const SUPPORT = /(^|\/)(_*(fixtures?|helpers?|support|mocks?)_*|utils?|setup)(\/|\.\w+$)/;
const START_TIMEOUT_MS = 60_000;

export function isNodeTest(file: string): boolean {
  return (
    SCRIPT.test(file) && (isNamedAsTest(file) || (TEST_FOLDER.test(file) && !SUPPORT.test(file)))
  );
}

/** jest, vitest, mocha or node:test in one folder. */
export function toolRunner(setup: ToolSetup): TestRunner {
  const { dir, invocation, hasSuite, claims } = setup;
  const [program = ''] = invocation.program;
  return {
    name: invocation.tool,
    dir,
    hasSuite,
    canRun: (file) =>
      isNodeTest(file) && (claims ?? [dir && `${dir}/`]).some((start) => file.startsWith(start)),
    command(files) {
      const launcher = setup.yarnDir === null ? 'npx' : 'yarn run';
      const launch = (command: string) =>
        /^(tsc|tsx|jest|vitest|[\w-]*mocha|react-[\w-]+|craco|rimraf|dotenvx?|env-cmd)( |$)/.test(
          command,
        )
          ? `${launcher} ${command}`
          : command;
      const call = [...invocation.env, launch(callOf(setup, files, []))].join(' ');
      return typedIn(dir, [...invocation.before.map(launch), call]);
    },
    async problem(box, signal) {
      if (program === 'node' && invocation.tool === 'node:test') return null;
      const commands = [...loaders(setup, box), `${versionOf(invocation)} --version`];
      const ran = await runInPackage(box, dir, commands, { timeoutMs: START_TIMEOUT_MS, signal });
      // react-scripts and its kin know no `--version`, and exit with 1.
      if (ran.exitCode === 0 || (ran.exitCode === 1 && invocation.program.at(-1) === 'test'))
        return null;
      const cause = failureText(ran.output, box.workdir).slice(0, 500);
      return `${program} does not start in ${dir || 'the top folder'}: ${cause}\nInstall the project's dependencies first, or set setup-command.`;
    },
    run: (box, request) => run(setup, box, request),
  };
}

/** The words that start the tool itself. react-scripts would take `test --version` for a run. */
function versionOf({ program }: Invocation): string {
  return (program.at(-1) === 'test' ? program.slice(0, -1) : program).join(' ');
}

function callOf(setup: ToolSetup, files: readonly string[] | null, reporting: string[]): string {
  const { program, options, patterns, tool } = setup.invocation;
  const local = (file: string) =>
    path.posix.relative(`/${setup.dir}`, `/${compiledName(file, setup.compiled)}`);
  const others = setup.testFiles.filter((file) => !files?.includes(file));
  const selection = files ? TOOLS[tool].select(files.map(local), others.map(local)) : patterns;
  // `--test` would only start a second process for the one file, which doubles a short test's time.
  const isBare = tool === 'node:test' && program.join() === 'node' && options.length === 0;
  if (isBare && reporting.length > 0 && files?.length === 1) {
    return ['node', ...reporting, ...files.map((file) => shellWord(`./${local(file)}`))].join(' ');
  }
  return [...program, ...TOOLS[tool].once, ...options, ...reporting, ...selection].join(' ');
}

function loaders({ yarnDir, invocation }: ToolSetup, box: Box): string[] {
  if (yarnDir === null) return [];
  return plugAndPlay(path.join(box.workdir, yarnDir), invocation.program[0] ?? '');
}

async function run(setup: ToolSetup, box: Box, request: TestRequest): Promise<TestRun> {
  const { files, watch } = request;
  const { before, env } = setup.invocation;
  const tool = TOOLS[setup.invocation.tool];
  // A folder for each run, so that an earlier run's report is never read.
  const folder = `.bugbot/${randomUUID()}`;
  const absolute = files?.map((file) => path.join(box.workdir, compiledName(file, setup.compiled)));
  await box.write(`${folder}/files.json`, JSON.stringify(absolute ?? null));
  if (tool.reporter) await box.write(`${folder}/reporter.cjs`, tool.reporter);
  const commands = [
    ...before,
    ...env.map((assignment) => `export ${assignment}`),
    ...loaders(setup, box),
    ...(watch.length > 0 ? await installProbe(box, folder, watch, setup.invocation) : []),
    callOf(setup, files, tool.reporting(path.join(box.home, folder)).map(shellWord)),
  ];
  const ran = await runInPackage(box, setup.dir, commands, request);

  const lines = await box.read(`${folder}/thrown.jsonl`);
  const thrown = lines === null ? null : thrownIn(lines);
  const report = tool.read((await box.read(`${folder}/report.json`)) ?? '');
  if (report) {
    // A step before the tests may read any script without loading it.
    const list =
      lines === null || before.length > 0 ? null : await box.read(`${folder}/loaded.txt`);
    const loaded = list?.split('\0').filter(Boolean);
    return { ...ran, ...inRepository(report, setup, box, files), thrown, loaded };
  }
  if (ran.timedOut || ran.exitCode === 0) return { ...ran, tests: null, unloaded: [], thrown };
  const file = files?.length === 1 ? (files[0] ?? null) : null;
  const message = failureText(ran.output, box.workdir);
  return { ...ran, tests: [], unloaded: [{ file, message }], thrown };
}

async function installProbe(
  box: Box,
  folder: string,
  watch: readonly string[],
  { tool }: Invocation,
) {
  await box.write(`${folder}/probe.json`, JSON.stringify({ root: box.workdir, watch }));
  const probe = await box.write(`${folder}/probe.cjs`, embedded['node-probe.cjs']);
  // The probe sets the limit for its own context only. The flag reaches all, but slows Node's start.
  const usesContexts = tool === 'jest' || tool === 'vitest';
  const deepStacks = usesContexts ? [addNodeOption('--stack-trace-limit', '100')] : [];
  return [addNodeOption('--require', probe), ...deepStacks];
}

function inRepository(
  { tests, unloaded }: Report,
  { compiled, testFiles }: ToolSetup,
  { workdir }: Box,
  files: readonly string[] | null,
): Report {
  const sources = new Map(
    [...testFiles, ...(files ?? [])].map((file) => [compiledName(file, compiled), file]),
  );
  function sourceOf(file: string | null): string | null {
    const relative = file && path.relative(workdir, path.resolve(workdir, file));
    return relative && (sources.get(relative) ?? relative);
  }
  return {
    tests: tests.map((test) => ({
      ...test,
      file: sourceOf(test.file),
      failure: test.failure && failureText(test.failure, workdir),
    })),
    unloaded: unloaded.map(({ file, message }) => ({
      file: sourceOf(file),
      message: failureText(message, workdir),
    })),
  };
}
