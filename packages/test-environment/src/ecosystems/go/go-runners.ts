import path from 'node:path';
import type { Box } from '@bugbot/sandbox';
import type { ProjectFiles } from '../../project-files.js';
import { explainEarlyEnd } from '../../runners/explain-early-end.js';
import { failureText } from '../../runners/failure-text.js';
import { commandIn, folderOf, holds, pathFrom } from '../../folders.js';
import type { TestRequest, TestRun, TestRunner } from '../../runners/test-runner.js';
import { declaredTests, type DeclaredTests } from './declared-tests.js';
import { GoEvents } from './go-events.js';

/** The folders that `./...` leaves out. */
const IGNORED = /(^|\/)(testdata|vendor|[._][^/]*)\//;

interface GoModule {
  dir: string;
  importPath: string;
}

/** One runner for each module. */
export async function goRunners(project: ProjectFiles): Promise<TestRunner[]> {
  const files = project.files.filter((file) => !IGNORED.test(file));
  const runners: TestRunner[] = [];
  for (const manifest of files.filter((file) => path.posix.basename(file) === 'go.mod')) {
    const importPath = /^[ \t\uFEFF]*module[\s("]+([^\s"]+)/m.exec(
      (await project.read(manifest)) ?? '',
    )?.[1];
    const dir = folderOf(manifest);
    if (importPath && files.some((file) => file.endsWith('.go') && holds(dir, file))) {
      runners.push(goRunner({ dir, importPath }));
    }
  }
  return runners;
}

function goRunner(module: GoModule): TestRunner {
  const { dir } = module;
  return {
    name: 'go test',
    dir,
    hasSuite: true,
    canRun: (file) => holds(dir, file) && file.endsWith('_test.go') && !IGNORED.test(file),
    command(files) {
      const packages = new Set(files?.map((file) => packageOf(dir, file)) ?? ['./...']);
      return commandIn(dir, ['go', 'test', ...packages]);
    },
    async problem(box, signal) {
      const args = ['list', '-m'];
      const result = await box.run({ program: 'go', args, cwd: dir, timeoutMs: 60_000, signal });
      if (result.exitCode === 0) return null;
      return `Go does not start for ${path.posix.join(dir, 'go.mod')}. Put the version that it asks for on PATH before bugbot runs.\n${failureText(result.output, box.workdir)}`;
    },
    run: (box, request) => runGo(module, box, request),
  };
}

async function runGo(module: GoModule, box: Box, request: TestRequest): Promise<TestRun> {
  const { dir, importPath } = module;
  const { files, timeoutMs, signal } = request;
  const declared = await declaredTests(box, dir, signal);
  const calls = (files ? selections(dir, files, declared) : [['./...']]).map((selection) =>
    commandIn('', ['go', 'test', '-json', '-count=1', '-timeout=0', ...selection]),
  );
  const events = new GoEvents();
  const result = await box.run({
    program: 'sh',
    // Before 1.24, compiler errors go to standard error.
    args: ['-c', `${calls.map((call) => `${call} 2>&1 || code=$?\n`).join('')}exit \${code:-0}`],
    cwd: dir,
    timeoutMs,
    signal,
    onLine: (line) => {
      events.add(line);
    },
  });

  const pathOf = (name: string) => path.posix.join('/', dir, name.slice(importPath.length));
  const declaredIn = (name: string) => declared.get(pathOf(name).slice(1));
  const tests = events.tests.map(({ packageName, name, status, text }) => {
    const names = name.split('/');
    return {
      file: declaredIn(packageName)?.get(names[0] ?? '')?.[0] ?? null,
      name: names.join(' > '),
      status,
      failure: status === 'failed' ? failureText(text, box.workdir) : null,
    };
  });
  const unloaded = [...events.unloaded].flatMap(([packageName, text]) => {
    const all = new Set([...(declaredIn(packageName)?.values() ?? [])].flat());
    const asked = files?.filter((file) => all.has(file)) ?? [...all];
    const message = failureText(text, box.workdir);
    return (asked.length > 0 ? asked : [null]).map((file) => ({ file, message }));
  });
  const run = { ...result, output: events.output, tests, unloaded, thrown: null };
  return explainEarlyEnd(run, box.workdir);
}

/** One call for each package, since `-run` would also match namesakes in the others. */
function selections(dir: string, files: readonly string[], declared: DeclaredTests): string[][] {
  const asked = new Set(files);
  return [...new Map(files.map((file) => [folderOf(file), packageOf(dir, file)]))].map(
    ([folder, name]) => {
      const tests = [...(declared.get(folder) ?? [])].filter(([, where]) =>
        where.some((file) => asked.has(file)),
      );
      return ['-run', `^(${tests.map(([test]) => test).join('|')})$`, name];
    },
  );
}

function packageOf(dir: string, file: string): string {
  const folder = pathFrom(dir, folderOf(file));
  return folder === '' ? '.' : `./${folder}`;
}
