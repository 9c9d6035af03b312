import { randomUUID } from 'node:crypto';
import path from 'node:path';
import type { Box } from '@bugbot/sandbox';
import { embedded } from '../../embedded.generated.js';
import { commandIn, pathFrom } from '../../folders.js';
import { failureText } from '../../runners/failure-text.js';
import type { TestRequest, TestRunner } from '../../runners/test-runner.js';
import { readTestLog } from '../../runners/test-log.js';
import { tryStart } from '../../runners/try-start.js';
import { FOREIGN_RUBY, type RubyProject } from './ruby-project.js';

const LOADS = {
  rspec: 'require "rspec/core"',
  minitest: 'begin; require "minitest"; rescue LoadError; require "test/unit/version"; end',
};
const LOAD_PATH = ['-Ilib', '-Itest', '-Ispec'];
/** One test at a time and once, so that an exception belongs to the test that is running. */
const ENV = { PARALLEL_WORKERS: '1', MT_CPU: '1', RSPEC_RETRY_RETRY_COUNT: '1' };
/** `rails test` leaves these out too. System tests need a browser. */
const OUTSIDE_THE_SUITE = /^test\/(system|dummy)\//;
const FIND_FILES =
  '. ( -name .git -o -name node_modules -o -name vendor ) -prune -o -name *.rb -print';

/** `minitest` also stands for test-unit, whose files are run in the same way. */
export function rubyRunner(
  project: RubyProject,
  name: 'rspec' | 'minitest',
  tests: string[],
  canRun: (file: string) => boolean,
): TestRunner {
  const { dir } = project;
  const withDatabase = new WeakSet<Box>();
  /** Found in the first box. All boxes of a run have the same gems. */
  let start: { launcher: string[]; problem: string | null } | undefined;

  /** Without Bundler a library's tests can still run, on the gems that the machine has. */
  function launchers(): [string[], ...string[][]] {
    if (!project.hasGemfile) return [[]];
    return project.isRails ? [['bundle', 'exec']] : [['bundle', 'exec'], []];
  }

  async function startIn(box: Box, signal: AbortSignal) {
    if (start) return start;
    const outputs: string[] = [];
    for (const launcher of launchers()) {
      const words = [...launcher, 'ruby', '-e', LOADS[name]];
      const { exitCode, output } = await tryStart(box, dir, words, signal);
      if (exitCode === 0) return (start = { launcher, problem: null });
      outputs.push(output);
    }
    const problem = `${name} does not start${dir && ` in ${dir}`}. Put the Ruby that the project asks for on PATH and ${name} in its Gemfile, install its gems with setup-command, or set test-file-command.\n${failureText(outputs[0] ?? '', box.workdir)}`;
    return { launcher: launchers()[0], problem };
  }

  async function suiteIn(box: Box, signal: AbortSignal): Promise<string[]> {
    // RSpec finds its files itself.
    if (name === 'rspec') return [];
    const found: string[] = [];
    await box.run({
      program: 'find',
      args: FIND_FILES.split(' '),
      cwd: dir,
      signal,
      onLine: (file) => found.push(path.posix.join(dir, file)),
    });
    const own = found.filter((file) => canRun(file) && !FOREIGN_RUBY.test(file));
    return own.filter((file) => !OUTSIDE_THE_SUITE.test(pathFrom(dir, file))).sort();
  }

  /**
   * Done here, since set-up reaches no database server and a patch may change the schema. Tests
   * that need no database can pass without it, so a failure is only returned, to go in the output.
   */
  async function prepareDatabase(box: Box, { timeoutMs, signal }: TestRequest): Promise<string> {
    const hasSchema = project.has('db/schema.rb') || project.has('db/structure.sql');
    if (!project.isRails || !(hasSchema || project.hasFolder('db/migrate'))) return '';
    if (withDatabase.has(box)) return '';
    const tasks = hasSchema ? ['db:test:prepare'] : ['db:create', 'db:migrate'];
    const { exitCode, output } = await box.run({
      program: 'ruby',
      args: ['bin/rails', ...tasks],
      cwd: dir,
      env: { RAILS_ENV: 'test' },
      timeoutMs,
      signal,
    });
    if (exitCode === 0) {
      withDatabase.add(box);
      return '';
    }
    return `\`bin/rails ${tasks.join(' ')}\` failed. A database server is reached through forward-ports, and its address through pass-env.\n${output.slice(0, 1500)}\n`;
  }

  return {
    name,
    dir,
    hasSuite: tests.some(canRun),
    canRun,
    command(files) {
      const launcher = start?.launcher ?? launchers()[0];
      const paths = files?.map((file) => pathFrom(dir, file)) ?? [];
      if (name === 'rspec') return commandIn(dir, [...launcher, 'rspec', ...paths]);
      if (project.isRails) return commandIn(dir, ['bin/rails', 'test', ...paths]);
      if (files === null) return commandIn(dir, [...launcher, 'rake', 'test']);
      const others = paths.slice(1).map((file) => `-r./${file}`);
      return commandIn(dir, [...launcher, 'ruby', ...LOAD_PATH, ...others, ...paths.slice(0, 1)]);
    },
    problem: async (box, signal) => (await startIn(box, signal)).problem,
    async run(box, request) {
      const { timeoutMs, signal } = request;
      const { launcher } = await startIn(box, signal);
      const folder = `ruby-${randomUUID()}`;
      const main = `ruby-${name}.rb` as const;
      await box.write(`${folder}/ruby-probe.rb`, embedded['ruby-probe.rb']);
      const script = await box.write(`${folder}/${main}`, embedded[main]);
      const log = await box.write(`${folder}/log.jsonl`, '');
      const files = request.files ?? (await suiteIn(box, signal));
      const paths = files.map((file) => pathFrom(dir, file));
      const watch = request.watch.join('\n');

      const warning = await prepareDatabase(box, request);
      const result = await box.run({
        program: 'env',
        args: [...launcher, 'ruby', ...(name === 'rspec' ? [] : LOAD_PATH), script, ...paths],
        cwd: dir,
        env: { ...ENV, BUGBOT_ROOT: box.workdir, BUGBOT_LOG: log, BUGBOT_WATCH: watch },
        timeoutMs,
        signal,
      });
      const output = warning + result.output;
      const lines = await box.read(`${folder}/log.jsonl`);
      const run = readTestLog(lines, { ...result, output }, request, box.workdir);
      // What `.rspec` requires is loaded before any file, and stops them all.
      const unloaded = run.unloaded.flatMap((each) =>
        each.file === null && request.files ? files.map((file) => ({ ...each, file })) : [each],
      );
      return { ...run, unloaded };
    },
  };
}
