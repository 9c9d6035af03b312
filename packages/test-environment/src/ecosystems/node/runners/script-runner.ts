import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { shellWord } from '@bugbot/core/internal';
import { holds, pathFrom, scriptIn } from '../../../folders.js';
import { failureText } from '../../../runners/failure-text.js';
import { TapReader } from '../../../runners/tap.js';
import type { TestResult, TestRunner } from '../../../runners/test-runner.js';
import type { NodePackage } from '../packages/node-package.js';
import type { ShellCommand } from '../scripts/shell-commands.js';
import { typedShell, type Launcher } from '../scripts/typed-command.js';
import { splitArguments, takesFiles } from './invocation.js';
import { isNodeTest } from './node-tests.js';
import { grouped, plugAndPlay, preparation, runInPackage } from './package-shell.js';
import { installNodeProbe, readProbe } from './probe.js';

/** The options with which a tool runs all of a file's tests, and reports them as TAP. */
const TAP_OPTIONS: Partial<Record<string, string[]>> = {
  ava: ['--tap', '--no-fail-fast'],
  tap: ['--reporter=tap', '--no-bail'],
  tape: [],
  qunit: [],
};

/** A test script that no adapter understands. It is judged by its exit code and what it throws. */
export function scriptRunner({ owner, manager }: Launcher, steps: ShellCommand[]): TestRunner {
  const { dir } = owner;
  const perFile = steps.find(takesFiles);
  const at = perFile ? steps.indexOf(perFile) : 0;
  const before = steps.slice(0, at);
  const [program = '', ...args] = perFile?.words ?? [];
  const { options, patterns } = splitArguments(null, args);
  const coverage = program === 'tap' ? tapWithoutCoverage(owner) : [];
  const call = (words: string[]) =>
    [...(perFile?.env ?? []), program, ...options, ...coverage, ...words].join(' ');
  const suite = steps.slice(at).map((step) => (step === perFile ? call(patterns) : grouped(step)));
  const named = (file: string) => shellWord(pathFrom(dir, file).replace(/^(\.\/)?/, './'));
  return {
    name: 'npm test',
    dir,
    hasSuite: true,
    canRun: (file) => perFile !== undefined && isNodeTest(file) && holds(dir, file),
    command: (files) =>
      scriptIn(
        dir,
        files && perFile
          ? typedShell([...before.map(grouped), call(files.map(named))].join(' && '), manager)
          : `${manager.runner} test`,
      ),
    problem: () => Promise.resolve(null),
    async run(box, request) {
      const { files, byName } = request;
      const folder = `.bugbot/${randomUUID()}`;
      // TAP does not say which file a test is in.
      const [file, ...others] = byName ? (files ?? []) : [];
      const asTap = file && others.length === 0 ? TAP_OPTIONS[program] : undefined;
      const tap = file && asTap ? new TapReader(file, program === 'tape') : null;
      const commands = [
        ...plugAndPlay(box, manager, program),
        ...preparation(box, dir, before),
        ...(await installNodeProbe(box, folder, request, null)),
        ...(files && perFile ? [call([...(asTap ?? []), ...files.map(named)])] : suite),
      ];
      const ran = await runInPackage(box, dir, commands, request, (line) => tap?.add(line));
      const thrown = await readProbe(box, folder, { request, output: ran.output, tests: null });
      const tests = tap?.tests ?? null;
      if (!file || !tests || !didNotLoad(file, tests))
        return { ...ran, tests, unloaded: [], thrown };
      const message = failureText(ran.output, box.workdir);
      return { ...ran, tests: [], unloaded: [{ file, message }], thrown };
    },
  };
}

/** tap fails a run that covers less than all, as that of one file does. */
function tapWithoutCoverage({ needs }: NodePackage): string[] {
  const major = Number(/^[\^~>=v ]*(\d+)/.exec(needs.get('tap') ?? '')?.[1] ?? 0);
  if (major >= 18) return ['--disable-coverage', '--allow-empty-coverage'];
  return major >= 15 ? ['--no-coverage', '--no-check-coverage'] : [];
}

/** ava and tap report such a file as a failed test with the file's name in its own. */
function didNotLoad(file: string, tests: TestResult[]): boolean {
  const isAboutFile = ({ name }: TestResult) => name.includes(path.posix.basename(file));
  return tests.every(({ status }) => status === 'failed') && tests.some(isAboutFile);
}
