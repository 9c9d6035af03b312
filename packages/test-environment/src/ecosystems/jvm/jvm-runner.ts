import path from 'node:path';
import type { Box } from '@bugbot/sandbox';
import { commandIn } from '../../folders.js';
import type { ProjectFiles } from '../../project-files.js';
import { failureText } from '../../runners/failure-text.js';
import type { TestRequest, TestResult, TestRun, TestRunner } from '../../runners/test-runner.js';
import { javaMajorOf, QUICK_START } from './jdks.js';
import type { JvmBuild } from './jvm-build.js';
import { jvmBuilds } from './jvm-builds.js';
import { JVM_SOURCES, JVM_TESTS } from './jvm-files.js';
import { BuildErrors } from './results/build-errors.js';
import { freshReports } from './results/fresh-reports.js';
import { buildProbe, MARK } from './results/probe.js';
import { readCases } from './results/read-cases.js';
import { readThrown } from './results/read-thrown.js';
import { SourceIndex } from './results/source-index.js';
import { wantedJava } from './wanted-java.js';

export async function jvmRunners(project: ProjectFiles): Promise<TestRunner[]> {
  const sources = project.files.filter((file) => JVM_SOURCES.test(file));
  return (await jvmBuilds(project))
    .filter((build) => sources.some((file) => build.owns(file)))
    .map((build) => jvmRunner(project, build));
}

function jvmRunner(project: ProjectFiles, build: JvmBuild): TestRunner {
  const canRun = (file: string) => JVM_TESTS.test(file) && build.owns(file);
  return {
    name: build.name,
    dir: build.dir,
    hasSuite: project.files.some(canRun),
    canRun,
    command(files) {
      const named = files?.map((file) => ({ path: file, classes: [path.posix.parse(file).name] }));
      return commandIn(build.dir, [build.program, '--offline', ...build.typed(named ?? null)]);
    },
    problem: (box, signal) => toolProblem(project, build, box, signal),
    run: (box, request) => runTests(build, box, request),
  };
}

async function toolProblem(
  project: ProjectFiles,
  build: JvmBuild,
  box: Box,
  signal: AbortSignal,
): Promise<string | null> {
  const { program: tool, hasToolchain } = build;
  const script = `command -v ${tool} >/dev/null || exit 3; javac -version`;
  const { exitCode, output } = await box.run({ program: 'sh', args: ['-c', script], signal });
  if (exitCode === 3)
    return `${tool} is not found, and no wrapper could fetch it. Put it on PATH before bugbot runs.`;
  const advice = 'Install one and set JAVA_HOME before bugbot runs.';
  if (exitCode !== 0) return `No JDK is found. ${advice}\n${failureText(output, box.workdir)}`;
  const found = javaMajorOf(/^javac (\S+)/m.exec(output)?.[1] ?? '') ?? Infinity;
  const { lowest } = await wantedJava(project, build);
  if (found >= lowest || hasToolchain) return null;
  return `The project needs JDK ${lowest} or later, and only JDK ${found} is found. ${advice}`;
}

async function runTests(build: JvmBuild, box: Box, request: TestRequest): Promise<TestRun> {
  const { files, watch, timeoutMs, signal } = request;
  const stamp = await box.write('jvm-run-started', '');
  const index = await SourceIndex.of(box, signal);
  const probe = watch.length > 0 ? await buildProbe(box, watch, signal) : null;
  const jvmOptions = [
    // A whole suite may be long enough to need the optimising compiler.
    ...(files ? [QUICK_START] : []),
    ...(box.contained ? [] : [`-Duser.home=${box.home}`]),
    // Tests that run side by side would get each other's marks.
    ...(probe ? [probe.agent, '-Djunit.jupiter.execution.parallel.enabled=false'] : []),
  ];
  const { args, env } = await build.prepare(box, {
    files: files?.map((file) => ({ path: file, classes: index.classesOf(file) })) ?? null,
    jvmOptions,
    signal,
  });
  const errors = new BuildErrors();
  const result = await box.run({
    program: 'sh',
    args: ['-c', 'exec "$@" 2>&1', 'sh', build.program, '--offline', ...args],
    cwd: build.dir,
    env,
    timeoutMs,
    signal,
    onLine: (line) => {
      errors.add(line);
    },
  });

  const reports = await freshReports(box, stamp, signal);
  const cases = readCases(reports, index);
  const text = (raw: string) => failureText(raw, box.workdir);
  const output = result.output.replace(MARK, '');
  const tests: TestResult[] = [];
  const unloaded: TestRun['unloaded'] = [];
  for (const { file, name, status, flaky, failure: raw } of cases) {
    const failure = status === 'failed' ? text(raw) : null;
    if (name === null) unloaded.push({ file, message: text(raw) });
    else tests.push({ file, name, status, ...(flaky && { flaky }), failure });
  }
  const isBroken =
    result.exitCode !== 0 || errors.hasForkDied || reports.some(({ cases }) => !cases);
  const hasFailed = cases.some(({ status }) => status === 'failed');
  // A POM can insist that failed tests fail the build.
  const isExplained =
    hasFailed && /There (are|were) (test failures|failing tests)/.test(errors.text);
  if (isBroken && !result.timedOut) {
    const silent = files?.filter((file) => !cases.some((test) => test.file === file)) ?? [];
    const message = text(errors.text || output);
    const blamed = silent.length > 0 || isExplained ? silent : [null];
    unloaded.push(...blamed.map((file) => ({ file, message })));
  }
  const probed = (await probe?.read()) ?? new Map<string, never>();
  return {
    ...result,
    exitCode: result.exitCode === 0 && (hasFailed || isBroken) ? 1 : result.exitCode,
    output,
    tests,
    unloaded,
    thrown: watch.length > 0 ? readThrown(cases, probed, index, watch) : null,
  };
}
