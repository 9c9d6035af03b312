import { randomUUID } from 'node:crypto';
import path from 'node:path';
import type { Box } from '@bugbot/sandbox';
import { embedded } from '../../embedded.generated.js';
import { commandIn, foldersAbove, holds, pathFrom } from '../../folders.js';
import { explainEarlyEnd } from '../../runners/explain-early-end.js';
import { failureText } from '../../runners/failure-text.js';
import type { TestRunner } from '../../runners/test-runner.js';
import { tryStart } from '../../runners/try-start.js';
import { readPythonReport } from './python-report.js';
import { PYTHON_TESTS, type TestProject } from './test-projects.js';
import { testTool } from './test-tools.js';

const NO_TESTS_COLLECTED = 5;
const SCRIPTS = ['bugbot_probe.py', 'bugbot_pytest.py', 'bugbot_unittest.py'] as const;
/** Prints the program to start. Its arguments are the tool, then virtual environments' Pythons. */
const FIND_PROGRAM = `
for python; do [ -x "$python" ] && exec echo "$python"; done
if [ "$0" = pytest ] && ! python3 -B -c 'import pytest' 2>/dev/null && command -v pytest >/dev/null; then echo pytest; fi`;
/** `python -m` makes the current folder importable, and a bare `pytest` does not. */
const WITH_SCRIPTS = 'export PYTHONPATH="$0:$PWD${PYTHONPATH:+:$PYTHONPATH}"; exec "$@"';
const ENV = { PYTHONDONTWRITEBYTECODE: '1', DJANGO_TEST_PROCESSES: '1' };

export function pythonRunner(project: TestProject): TestRunner {
  const { dir } = project;
  const tool = testTool(project);
  /** The program that was found in the first box. All boxes of a run have the same dependencies. */
  let known: string | undefined;

  async function programIn(box: Box, signal: AbortSignal): Promise<string> {
    if (known !== undefined) return known;
    // The members of a workspace share the environment of a folder above them.
    const interpreters = [dir, ...foldersAbove(dir)].flatMap((folder) =>
      ['.venv', 'venv'].map((name) => pathFrom(dir, `${folder}/${name}/bin/python`)),
    );
    const words = ['sh', '-c', FIND_PROGRAM, project.tool, ...interpreters];
    const { output } = await tryStart(box, dir, words, signal);
    known = output.split('\n').findLast((line) => /(python|pytest)$/.test(line)) ?? 'python3';
    return known;
  }

  return {
    name: project.tool,
    dir,
    hasSuite: project.tests.length > 0,
    canRun: (file) => holds(dir, file) && PYTHON_TESTS.test(file),
    command: (files) => commandIn(dir, tool.typed(known ?? 'python3', files)),
    async problem(box, signal) {
      const words = tool.version(await programIn(box, signal));
      const start = ['PYTHONDONTWRITEBYTECODE=1', ...words];
      const { exitCode, output } = await tryStart(box, dir, start, signal);
      if (exitCode === 0) return null;
      return `\`${commandIn(dir, words)}\` does not start. ${tool.advice}\n${failureText(output, box.workdir)}`;
    },
    async run(box, { files, watch, timeoutMs, signal }) {
      const program = await programIn(box, signal);
      const folder = `python-${randomUUID()}`;
      for (const name of SCRIPTS) await box.write(`${folder}/${name}`, embedded[name]);
      const report = await box.write(`${folder}/report.jsonl`, '');
      const scripts = path.dirname(report);
      const result = await box.run({
        program: 'sh',
        args: ['-c', WITH_SCRIPTS, scripts, ...tool.watched(program, files, scripts)],
        cwd: dir,
        env: { ...ENV, BUGBOT_PYTHON: JSON.stringify({ root: box.workdir, report, watch }) },
        timeoutMs,
        signal,
      });
      const lines = await box.read(`${folder}/report.jsonl`);
      if (lines === null) return { ...result, tests: null, unloaded: [], thrown: null };
      const { thrown, ...results } = readPythonReport(lines, box.workdir);
      const run = { ...result, ...results, thrown: watch.length > 0 ? thrown : null };
      return run.exitCode === NO_TESTS_COLLECTED ? run : explainEarlyEnd(run, box.workdir);
    },
  };
}
