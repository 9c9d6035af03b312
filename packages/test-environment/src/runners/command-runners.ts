import path from 'node:path';
import { shellWord } from '@bugbot/core/internal';
import type { Box } from '@bugbot/sandbox';
import { pathFrom } from '../folders.js';
import type { ProjectFiles } from '../project-files.js';
import type { TestCommands } from '../recipes/recipe.js';
import { isNamedAsTest } from '../test-side.js';
import { explainEarlyEnd } from './explain-early-end.js';
import { failureText } from './failure-text.js';
import type { TestRequest, TestRun, TestRunner } from './test-runner.js';
import { readJunit } from './junit.js';
import { deleteReports, readReports } from './report-files.js';
import { testFileFinder } from './test-file-finder.js';

/** Cargo and some others know a test by its folder alone. */
const IN_TEST_FOLDER =
  /(^|\/)tests?\/[^/]+\.(rs|[cm]?[jt]s|py|rb|php|pl|t|lua|sh|bats|c|cc|cpp|ml|hs|jl|R|zig)$/;
/** A command's first word, where it is a plain one and no variable is set before it. */
const PROGRAM = /^\s*([\w./+-]+)(?:\s|$)/;

/** The runner of the user's own commands, if there are any. */
export function commandRunners(
  project: ProjectFiles,
  { testCommand, testFileCommand, testReport }: TestCommands,
  detected: readonly TestRunner[],
): TestRunner[] {
  if (!testCommand && !testFileCommand) return [];
  const namedKinds = new Set(project.files.filter(isNamedAsTest).map((file) => path.extname(file)));
  const isTest = (file: string) =>
    isNamedAsTest(file) || (IN_TEST_FOLDER.test(file) && !namedKinds.has(path.extname(file)));
  // Without a command for files, the whole suite is the only way to run one.
  const command = (files: readonly string[] | null) =>
    files && testFileCommand ? fileCommand(testFileCommand, files) : (testCommand ?? '');
  return [
    {
      name: testFileCommand ? 'test-file-command' : 'test-command',
      dir: '',
      hasSuite: !!testCommand,
      mayStopEarly: true,
      canRun: (file) =>
        isTest(file) && (!!testFileCommand || !detected.some((runner) => runner.canRun(file))),
      command,
      problem: async (box, signal) =>
        (await missingProgram(box, 'test-command', testCommand, signal)) ??
        (await missingProgram(box, 'test-file-command', testFileCommand, signal)),
      async run(box, request) {
        const { files, timeoutMs, signal } = request;
        const named = request.byName && !testReport && (await runDetected(detected, box, request));
        if (named) return named;
        if (testReport) await deleteReports(box, testReport, signal);
        const result = await box.run({
          program: 'sh',
          args: ['-c', command(files)],
          timeoutMs,
          signal,
        });
        const run = { ...result, tests: null, unloaded: [], thrown: null };
        return testReport ? withReports(run, box, testReport, project, request) : run;
      },
    },
  ];
}

/** Fills in `{files}` and `{names}`, a word for each file. `{names:,}` is one word, with commas. */
export function fileCommand(template: string, files: readonly string[]): string {
  return template.replace(
    /\{(files|names)(?::([^{}]+))?\}/g,
    (_, kind: string, separator: string | undefined) => {
      const words = files.map((file) =>
        kind === 'files' ? pathFrom('', file) : path.posix.parse(file).name,
      );
      return (separator ? [words.join(separator)] : words).map(shellWord).join(' ');
    },
  );
}

/** Null unless a test passes: the user's command may do something that the tests need. */
async function runDetected(
  detected: readonly TestRunner[],
  box: Box,
  request: TestRequest,
): Promise<TestRun | null> {
  const runner = detected.find((one) => request.files?.every((file) => one.canRun(file)));
  const run = await runner?.run(box, request);
  const works = run?.unloaded.length === 0 && run.tests?.some(({ status }) => status === 'passed');
  return works ? run : null;
}

async function withReports(
  run: TestRun,
  box: Box,
  glob: string,
  project: ProjectFiles,
  { files, signal }: TestRequest,
): Promise<TestRun> {
  const reports = await readReports(box, glob, signal);
  if (reports === null) {
    const message = `The files that match test-report (${glob}) are over 32 MB. Keep the tests' output out of them.`;
    return { ...run, tests: [], unloaded: [{ file: null, message }] };
  }
  if (reports.length === 0 && run.exitCode === 0) {
    return { ...run, output: `${run.output}\nNo file matches test-report (${glob}).` };
  }
  const fileOf = testFileFinder([...project.files, ...(files ?? [])], box.workdir);
  const parsed = reports.map(({ file, xml }) => ({ file, cases: readJunit(xml) }));
  const tests = parsed
    .flatMap(({ cases }) => cases ?? [])
    .map((test) => ({
      file: fileOf(test),
      name: [test.className, test.name].filter(Boolean).join(' > '),
      status: test.status,
      ...(test.flaky && { flaky: true }),
      failure: test.status === 'failed' ? failureText(test.failure, box.workdir) : null,
    }));
  const unloaded = parsed
    .filter(({ cases }) => cases === null)
    .map(({ file }) => ({
      file: null,
      message: failureText(`The test-report ${file} is cut off.\n${run.output}`, box.workdir),
    }));
  return explainEarlyEnd({ ...run, tests, unloaded }, box.workdir);
}

async function missingProgram(
  box: Box,
  option: string,
  command: string | undefined,
  signal: AbortSignal,
): Promise<string | null> {
  const program = PROGRAM.exec(command ?? '')?.[1];
  if (!program) return null;
  const args = ['-c', 'command -v "$0"', program];
  const { exitCode } = await box.run({ program: 'sh', args, signal });
  if (exitCode === 0) return null;
  return `${option} starts ${program}, which is not found. Put it on PATH before bugbot runs, or install it with setup-command.`;
}
