import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { shellWord } from '@bugbot/core/internal';
import { holds, inCheckout, relativePath, scriptIn } from '../../../folders.js';
import type { ProjectFiles } from '../../../project-files.js';
import { failureText } from '../../../runners/failure-text.js';
import { START_TIMEOUT_MS } from '../../../runners/try-start.js';
import type { TestRunner } from '../../../runners/test-runner.js';
import { typedCommand, type Launcher } from '../scripts/typed-command.js';
import { compiledNames } from './compiled-tests.js';
import type { Invocation } from './invocation.js';
import { isNodeTest } from './node-tests.js';
import { plugAndPlay, preparation, runInPackage } from './package-shell.js';
import { installNodeProbe, readProbe } from './probe.js';
import { readReport } from './reports.js';
import { TOOLS } from './tools.js';

/** jest, vitest, mocha or node:test in one package, for those of its test files that it `claims`. */
export async function toolRunner(
  project: ProjectFiles,
  launcher: Launcher & { owner: { testFiles: string[] } },
  invocation: Invocation,
  { hasSuite, claims }: { hasSuite: boolean; claims: (file: string) => boolean },
): Promise<TestRunner> {
  const { dir, testFiles } = launcher.owner;
  const { tool: name, before, env, program, options, patterns } = invocation;
  const [binary = ''] = program;
  const tool = TOOLS[name];
  const compiled = await compiledNames(project, dir, invocation);
  const local = (file: string) => relativePath(dir, compiled(file));

  function callOf(files: readonly string[] | null, reporting: string[]): string[] {
    // `--test` would only start a second process for the one file, which doubles a short test's time.
    const isBare = name === 'node:test' && program.join() === 'node' && options.length === 0;
    if (isBare && reporting.length > 0 && files?.length === 1)
      return ['node', ...reporting, ...files.map((file) => shellWord(`./${local(file)}`))];
    const others = testFiles.filter((file) => !files?.includes(file));
    const selection = files ? tool.select(files.map(local), others.map(local)) : patterns;
    return [...program, ...tool.once, ...options, ...reporting, ...selection];
  }

  return {
    name,
    dir,
    hasSuite,
    canRun: (file) => isNodeTest(file) && holds(dir, file) && claims(file),
    command(files) {
      const commands = [...before, { env, words: callOf(files, []), tail: [] }];
      return scriptIn(dir, commands.map((each) => typedCommand(each, launcher)).join(' && '));
    },
    async problem(box, signal) {
      if (binary === 'node' && name === 'node:test') return null;
      // react-scripts and similar wrappers would take `test --version` for a run.
      const isWrapper = program.at(-1) === 'test';
      const words = isWrapper ? program.slice(0, -1) : program;
      const version = [...words, name === 'jasmine' ? 'version' : '--version'].join(' ');
      const commands = [...plugAndPlay(box, launcher.manager, binary), version];
      const ran = await runInPackage(box, dir, commands, { timeoutMs: START_TIMEOUT_MS, signal });
      // They have no `--version`, and exit with 1.
      if (ran.exitCode === 0 || (ran.exitCode === 1 && isWrapper)) return null;
      const cause = failureText(ran.output, box.workdir).slice(0, 500);
      return `${binary} does not start in ${dir || 'the top folder'}: ${cause}\nInstall the project's dependencies first, or set setup-command.`;
    },
    async run(box, request) {
      const { files } = request;
      // A folder for each run, so that an earlier run's report is never read.
      const folder = `.bugbot/${randomUUID()}`;
      const absolute = files?.map((file) => path.join(box.workdir, compiled(file)));
      await box.write(`${folder}/files.json`, JSON.stringify(absolute ?? null));
      if (tool.reporter) await box.write(`${folder}/reporter.cjs`, tool.reporter);
      const reporting = tool.reporting(path.join(box.home, folder), launcher.owner);
      const commands = [
        ...preparation(box, dir, before),
        ...env.map((assignment) => `export ${assignment}`),
        ...plugAndPlay(box, launcher.manager, binary),
        ...(await installNodeProbe(box, folder, request, name)),
        callOf(files, reporting.map(shellWord)).join(' '),
      ];
      const ran = await runInPackage(box, dir, commands, request);

      const sources = new Map([...testFiles, ...(files ?? [])].map((at) => [compiled(at), at]));
      const sourceOf = (printed: string) => {
        const file = inCheckout(box.workdir, printed);
        return sources.get(file) ?? file;
      };
      const report = readReport(await box.read(`${folder}/report.json`), box.workdir, sourceOf);
      const tests = report?.tests ?? null;
      const thrown = await readProbe(box, folder, { request, output: ran.output, tests, sourceOf });
      if (report) return { ...ran, ...report, thrown };
      if (ran.timedOut || ran.exitCode === 0) return { ...ran, tests: null, unloaded: [], thrown };
      const file = files?.length === 1 ? (files[0] ?? null) : null;
      const message = failureText(ran.output, box.workdir);
      return { ...ran, tests: [], unloaded: [{ file, message }], thrown };
    },
  };
}
