import { randomUUID } from 'node:crypto';
import path from 'node:path';
import type { Box } from '@bugbot/sandbox';
import { embedded } from '../../embedded.generated.js';
import { isNamedAsTest } from '../../test-side.js';
import { explainEarlyEnd } from '../../runners/explain-early-end.js';
import { failureText } from '../../runners/failure-text.js';
import { commandIn, foldersAbove, holds, pathFrom } from '../../folders.js';
import type { TestRequest, TestRun, TestRunner } from '../../runners/test-runner.js';
import { readPytestReport } from './pytest-report.js';

const NO_TESTS_COLLECTED = 5;
const START_TIMEOUT_MS = 60_000;
const DEFAULT_LAUNCHER = 'python3 -m pytest';
/** Prints how pytest starts here. Its arguments are the interpreters of virtual environments. */
const FIND_LAUNCHER = `
for python; do [ -x "$python" ] && exec echo "$python -m pytest"; done
if ! python3 -B -c 'import pytest' && command -v pytest >&2; then echo pytest; fi`;
/** `python -m` makes the current folder importable, and a bare `pytest` does not. */
const WITH_PLUGIN = 'export PYTHONPATH="$0:$PWD${PYTHONPATH:+:$PYTHONPATH}"; exec "$@"';
/** These follow the project's own `addopts`, so they win. */
const OPTIONS = ['--maxfail=0', '--continue-on-collection-errors', '--tb=short', '--color=no'];
const ENV = { PYTHONDONTWRITEBYTECODE: '1' };

export function isPythonTest(file: string): boolean {
  return file.endsWith('.py') && isNamedAsTest(file);
}

export class PytestRunner implements TestRunner {
  readonly name = 'pytest';
  readonly dir: string;
  readonly hasSuite: boolean;
  readonly #nested: readonly string[];
  /** Found in the first box. All boxes of a run have the same dependencies. */
  #launcher: string | undefined;

  /** `nested` are the projects inside `dir` whose tests other runners take. */
  constructor(dir: string, hasSuite: boolean, nested: readonly string[]) {
    this.dir = dir;
    this.hasSuite = hasSuite;
    this.#nested = nested;
  }

  canRun(file: string): boolean {
    return holds(this.dir, file) && isPythonTest(file);
  }

  command(files: readonly string[] | null): string {
    const launcher = (this.#launcher ?? DEFAULT_LAUNCHER).split(' ');
    return commandIn(this.dir, [...launcher, ...this.#selection(files)]);
  }

  async problem(box: Box, signal: AbortSignal): Promise<string | null> {
    const launcher = await this.#launcherIn(box, signal);
    const { exitCode, output } = await box.run({
      program: 'env',
      args: [...launcher, '--version'],
      cwd: this.dir,
      env: ENV,
      timeoutMs: START_TIMEOUT_MS,
      signal,
    });
    if (exitCode === 0) return null;
    return `\`${commandIn(this.dir, launcher)}\` does not start. Add pytest to the project's dependencies, install it with setup-command, or set test-file-command.\n${failureText(output, box.workdir)}`;
  }

  async run(box: Box, { files, watch, timeoutMs, signal }: TestRequest): Promise<TestRun> {
    const launcher = await this.#launcherIn(box, signal);
    const folder = `pytest-${randomUUID()}`;
    const plugin = await box.write(`${folder}/bugbot_pytest.py`, embedded['bugbot_pytest.py']);
    const report = await box.write(`${folder}/report.jsonl`, '');
    const scratch = path.dirname(plugin);
    const options = ['-p', 'bugbot_pytest', '-o', `cache_dir=${scratch}/cache`, ...OPTIONS];
    const result = await box.run({
      program: 'sh',
      args: ['-c', WITH_PLUGIN, scratch, ...launcher, ...options, ...this.#selection(files)],
      cwd: this.dir,
      env: { ...ENV, BUGBOT_PYTEST: JSON.stringify({ root: box.workdir, report, watch }) },
      timeoutMs,
      signal,
    });
    const lines = await box.read(`${folder}/report.jsonl`);
    if (lines === null) return { ...result, tests: null, unloaded: [], thrown: null };
    const { thrown, ...results } = readPytestReport(lines, box.workdir);
    const run = { ...result, ...results, thrown: watch.length > 0 ? thrown : null };
    return run.exitCode === NO_TESTS_COLLECTED ? run : explainEarlyEnd(run, box.workdir);
  }

  #selection(files: readonly string[] | null): string[] {
    return (
      files?.map((file) => pathFrom(this.dir, file)) ??
      this.#nested.map((dir) => `--ignore=${pathFrom(this.dir, dir)}`)
    );
  }

  async #launcherIn(box: Box, signal: AbortSignal): Promise<string[]> {
    if (this.#launcher === undefined) {
      // The members of a workspace share the environment of a folder above them.
      const interpreters = [this.dir, ...foldersAbove(this.dir)].flatMap((dir) =>
        ['.venv', 'venv'].map((name) => pathFrom(this.dir, `${dir}/${name}/bin/python`)),
      );
      const found: string[] = [];
      await box.run({
        program: 'sh',
        args: ['-c', FIND_LAUNCHER, 'sh', ...interpreters],
        cwd: this.dir,
        timeoutMs: START_TIMEOUT_MS,
        signal,
        onLine: (line) => found.push(line),
      });
      this.#launcher = found.findLast((line) => line.endsWith('pytest')) ?? DEFAULT_LAUNCHER;
    }
    return this.#launcher.split(' ');
  }
}
