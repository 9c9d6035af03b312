import path from 'node:path';
import { shellWords } from '@bugbot/core/internal';
import type { Box, CommandResult } from '@bugbot/sandbox/internal';
import { folderOf, holds, pathFrom, scriptIn } from '../../folders.js';
import { explainEarlyEnd } from '../../runners/explain-early-end.js';
import { failureText } from '../../runners/failure-text.js';
import type { TestRequest, TestRun, TestRunner, Thrown } from '../../runners/test-runner.js';
import { tryStart } from '../../runners/try-start.js';
import { declaredTests, type DeclaredTests } from './declared-tests.js';
import { GoEvents } from './go-events.js';
import { IGNORED, prefixOf, type GoModule } from './go-modules.js';
import { withoutDeferredCalls } from './go-panics.js';
import { installGoProbe } from './go-probe.js';

/** Each round gets past at least one more test that ends its program. */
const MAX_ROUNDS = 25;

interface GoRun {
  module: GoModule;
  box: Box;
  request: TestRequest;
  declared: DeclaredTests;
  /** When the time is up, by `performance.now`. */
  end: number;
}

export function goRunner(module: GoModule): TestRunner {
  const { dir } = module;
  return {
    name: 'go test',
    dir,
    hasSuite: true,
    canRun: (file) => holds(dir, file) && file.endsWith('_test.go') && !IGNORED.test(file),
    command(files) {
      const names = files?.map((file) => packageOf(dir, path.posix.dirname(file))) ?? ['./...'];
      return scriptIn(dir, prefixOf(module) + shellWords(['go', 'test', ...new Set(names)]));
    },
    async problem(box, signal) {
      const words = ['sh', '-c', `${prefixOf(module)}go list -m`];
      const result = await tryStart(box, dir, words, signal);
      if (result.exitCode === 0) return null;
      return `Go does not start for ${path.posix.join(dir, 'go.mod')}. Put the version that it asks for on PATH before bugbot runs.\n${failureText(result.output, box.workdir)}`;
    },
    run: (box, request) => runGo(module, box, request),
  };
}

async function runGo(module: GoModule, box: Box, request: TestRequest): Promise<TestRun> {
  const end = performance.now() + request.timeoutMs;
  const declared = await declaredTests(box, module.dir, request.signal);
  const run = { module, box, request, declared, end };
  const overlay = await installGoProbe(box, request.watch, request.signal);
  if (overlay) {
    // With one test at a time, what a server's goroutine prints belongs to the running test.
    const watched = await runRounds(run, [overlay, '-parallel=1']);
    // The probe must never be why a package does not compile.
    if (!/\[(build|setup) failed\]/.test(watched.output)) return watched;
  }
  return runRounds(run, []);
}

/** `folder` as an argument of `go test` in `dir`. */
function packageOf(dir: string, folder: string): string {
  const relative = pathFrom(dir, folder);
  return relative === '' ? '.' : `./${relative}`;
}

/** A panic ends its package's test program, so the tests that it cut off get another round. */
async function runRounds(run: GoRun, options: string[]): Promise<TestRun> {
  const { files } = run.request;
  const events = new GoEvents(run.box.workdir);
  const folders = new Set(files?.map(folderOf));
  const all = [...folders].map((folder) => select(run, folder, testsIn(run, folder)));
  const first = await call(run, events, options, files ? all : [['./...']]);
  let { timedOut } = first;
  for (let round = 1; round < MAX_ROUNDS && !timedOut; round++) {
    const cutShort = events.takeCutShort();
    const canSkip = cutShort.length > 0 && (await hasSkip(run));
    const rest = cutShort.flatMap((packageName) => selectRest(run, events, packageName, canSkip));
    if (rest.length === 0) break;
    ({ timedOut } = await call(run, events, options, rest));
  }
  return explainEarlyEnd({ ...first, timedOut, ...resultsOf(run, events) }, run.box.workdir);
}

function call(
  { module, box, request, end }: GoRun,
  events: GoEvents,
  options: string[],
  selections: string[][],
): Promise<CommandResult> {
  const words = ['go', 'test', '-json', '-count=1', '-timeout=0', ...options];
  // Before 1.24, compiler errors go to standard error.
  const lines = selections.map(
    (each) => `${prefixOf(module)}${shellWords([...words, ...each])} 2>&1 || code=$?\n`,
  );
  return box.run({
    program: 'sh',
    args: ['-c', `${lines.join('')}exit \${code:-0}`],
    cwd: module.dir,
    timeoutMs: Math.max(Math.round(end - performance.now()), 1),
    signal: request.signal,
    onLine: (line) => events.add(line),
  });
}

/** One call for each package, since `-run` would also match namesakes in the others. */
function select({ module }: GoRun, folder: string, tests: string[]): string[] {
  return ['-run', `^(${tests.join('|')})$`, packageOf(module.dir, folder)];
}

function selectRest(run: GoRun, events: GoEvents, packageName: string, canSkip: boolean) {
  const folder = folderOfPackage(run, packageName);
  const ended = events.tests.filter((test) => test.packageName === packageName);
  const names = new Set(ended.map(({ name }) => name));
  const left = testsIn(run, folder).filter((name) => !names.has(name));
  const culprits = events.culprits.get(packageName) ?? [];
  const [top = '', subtest] = culprits.at(-1)?.split('/') ?? [];
  if (subtest === undefined || !canSkip) return left.length > 0 ? [select(run, folder, left)] : [];
  // The later rows of a table run once the row that panicked is skipped.
  const skip = `-skip=${culprits.map(subtestPattern).join('|')}`;
  return [[skip, ...select(run, folder, [top, ...left])]];
}

function subtestPattern(name: string): string {
  const parts = name.split('/').map((part) => part.replace(/[\\.+*?()|[\]{}^$]/g, '\\$&'));
  return parts.map((part) => `^${part}$`).join('/');
}

/** `-skip` came with Go 1.20. */
async function hasSkip({ module, box, request: { signal } }: GoRun): Promise<boolean> {
  const { output } = await tryStart(box, module.dir, ['go', 'help', 'testflag'], signal);
  return output.includes('-skip ');
}

/** The tests of one package that were asked for. */
function testsIn({ declared, request: { files } }: GoRun, folder: string): string[] {
  return [...(declared.get(folder) ?? [])]
    .filter(([, where]) => !files || where.some((file) => files.includes(file)))
    .map(([name]) => name);
}

function folderOfPackage({ module }: GoRun, packageName: string): string {
  return path.posix.join('/', module.dir, packageName.slice(module.importPath.length)).slice(1);
}

function resultsOf(run: GoRun, events: GoEvents): Omit<TestRun, 'exitCode' | 'timedOut'> {
  const { box, declared, request } = run;
  const declaredIn = (packageName: string) => declared.get(folderOfPackage(run, packageName));
  const identify = (packageName: string, name: string) => {
    const names = name.split('/');
    const file = declaredIn(packageName)?.get(names[0] ?? '')?.[0] ?? null;
    return { file, name: names.join(' > ') };
  };
  const askedIn = (packageName: string) => {
    const all = new Set([...(declaredIn(packageName)?.values() ?? [])].flat());
    const asked = request.files?.filter((file) => all.has(file)) ?? [...all];
    return asked.length > 0 ? asked : [null];
  };

  const cleaned = (text: string) => failureText(withoutDeferredCalls(text), box.workdir);
  const tests = events.tests.map(({ packageName, name, status, text }) => ({
    ...identify(packageName, name),
    status,
    failure: status === 'failed' ? cleaned(text) : null,
  }));
  const unloaded = [...events.unloaded].flatMap(([packageName, text]) =>
    askedIn(packageName).map((file) => ({ file, message: cleaned(text) })),
  );
  const thrown = events.panics.all().flatMap(({ packageName, test, types, message, frames }) => {
    const during: Thrown['during'][] =
      test === ''
        ? askedIn(packageName).map((file) => ({ file, name: null }))
        : [identify(packageName, test)];
    return during.map((each) => ({ during: each, types, message, frames }));
  });
  const unique = new Map(thrown.map((each) => [JSON.stringify(each), each]));
  const seen = request.watch.length > 0 ? [...unique.values()] : null;
  return { output: withoutDeferredCalls(events.output), tests, unloaded, thrown: seen };
}
