import { mkdir, mkdtemp, realpath } from 'node:fs/promises';
import path from 'node:path';
import type { Box, CommandResult } from '@bugbot/sandbox';
import { removeFolder } from '@bugbot/workspace';
import { CheckoutPool } from './checkouts/checkout-pool.js';
import { noDependencies, type Dependencies } from './checkouts/dependencies.js';
import { runnersOf } from './ecosystems/detect-runners.js';
import type { Build } from './ecosystems/ecosystem.js';
import { findRoots, rootsInFocus, type ProjectRoot } from './ecosystems/project-roots.js';
import type { EnvironmentOptions } from './environment-options.js';
import { holds } from './folders.js';
import type { TestRunner } from './runners/test-runner.js';
import type { Sources, Step } from './set-up/dependency-plan.js';
import { ecosystemVariables } from './set-up/ecosystem-variables.js';
import { supplyLinkedContent } from './set-up/linked-content.js';
import { describeFailure, leftovers, runSetUp } from './set-up/run-set-up.js';
import { supplyBorrowed } from './set-up/supply-dependencies.js';
import { shellWord } from './shell-word.js';
import type { TestEnvironment } from './test-environment.js';

const NO_TESTS =
  'No tests were found that bugbot knows how to run. Set test-file-command to the command that runs given test files.';

/** A broken project is a `problem` of the result. Only an abort or a broken sandbox rejects. */
export async function prepareEnvironment(given: EnvironmentOptions): Promise<TestEnvironment> {
  await mkdir(given.scratch, { recursive: true });
  const scratch = await mkdtemp(path.join(await realpath(given.scratch), 'environment-'));
  const options = { ...given, scratch };
  const dependencies = noDependencies();
  const { repository, base, env } = options;
  const project = {
    files: await repository.files(base),
    read: (file: string) => repository.readText(base, file),
  };
  const sources: Sources = { project, tracked: new Set(project.files), root: repository.root, env };
  const roots = rootsInFocus(await findRoots(project), options.focus);
  const variables = ecosystemVariables(sources, roots, dependencies);
  const pool = new CheckoutPool(options, dependencies, variables);
  const close = () => pool.close().then(() => removeFolder(scratch));
  try {
    const { runners, problems, build } = await prepare(options, sources, roots, pool, dependencies);
    return {
      runners,
      problem: [...new Set(problems)].join('\n\n') || null,
      buildCommand: build?.command ?? null,
      async open(patch, { readOnly = false } = {}) {
        const bench = await pool.open(patch, { readOnly });
        const outputs =
          build?.outputs.filter((name) => !patch.some((change) => holds(name, change.path))) ?? [];
        return {
          box: bench.box,
          build: async () => build && runBuild(options, bench.box, { ...build, outputs }),
          capture: () => bench.checkout.capture([...bench.supplied, ...outputs]),
          close: () => bench.close(),
        };
      },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

async function prepare(
  options: EnvironmentOptions,
  sources: Sources,
  roots: ProjectRoot[],
  pool: CheckoutPool,
  dependencies: Dependencies,
) {
  const { commands } = options;
  const installed = runnersOf(sources.project, roots, commands);
  await supplyLinkedContent(options, dependencies);
  if (installed.length === 0) return { runners: [], problems: [NO_TESTS], build: null };

  const plans = await Promise.all(
    roots.map(({ ecosystem, dir }) => ecosystem.dependencies(sources, dir)),
  );
  if (!commands.setupCommand) await supplyBorrowed(options, plans, dependencies);
  const steps: Step[] = commands.setupCommand
    ? [{ dir: '', script: commands.setupCommand, stage: 'install' }]
    : plans.flatMap((plan) => plan.steps);
  const before = dependencies.copied.length;
  const failures = await runSetUp(options, steps, pool, dependencies);
  const problems = [...failures.values()];
  if (commands.setupCommand && problems.length > 0) return { runners: [], problems, build: null };

  const made = dependencies.copied.slice(before).map(({ target }) => target);
  const builds = await Promise.all(
    [...new Set(roots.map(({ ecosystem }) => ecosystem))].map(async (ecosystem) => {
      const dirs = roots.filter((root) => root.ecosystem === ecosystem).map(({ dir }) => dir);
      return (await ecosystem.build?.(sources, dirs, made)) ?? [];
    }),
  ).then((all) => all.flat());
  const planned = commands.buildCommand
    ? { command: commands.buildCommand, outputs: [] }
    : builds.length > 0
      ? {
          command: builds.map(({ command }) => command).join(' && '),
          outputs: builds.flatMap(({ outputs }) => outputs),
        }
      : null;
  const build = planned && (await buildBase(options, planned, pool, dependencies));
  // Without its build, a test would fail or run stale code whatever the patch.
  if (typeof build === 'string')
    return { runners: [], problems: [...problems, build], build: null };

  const runners: TestRunner[] = [];
  const bench = await pool.open([]);
  for (const runner of installed) {
    const problem = await runner.problem(bench.box, options.signal);
    if (problem === null) runners.push(runner);
    else problems.push(problem);
  }
  await bench.close();
  return { runners, problems, build };
}

/** Dependencies the base commit's output, and learns where it lies. A string says why it failed. */
async function buildBase(
  options: EnvironmentOptions,
  planned: Build,
  pool: CheckoutPool,
  dependencies: Dependencies,
): Promise<Build | string> {
  options.onProgress({ type: 'info', message: 'Building the base commit.' });
  const bench = await pool.open([]);
  // An incremental compiler that finds its record would not write the removed output again.
  const records = bench.supplied.filter((name) => name.endsWith('.tsbuildinfo'));
  const build = { ...planned, outputs: [...planned.outputs, ...records] };
  const result = await runBuild(options, bench.box, build);
  await bench.close(result.exitCode === 0);
  await options.onOutput('build', `$ ${build.command}\n${result.output}`);
  if (result.exitCode !== 0) {
    return describeFailure(
      'The build',
      result,
      'Give a build-command that works with no network, or `true` for none.',
    );
  }
  const rebuilt = (name: string) => build.outputs.includes(name);
  const outputs = await leftovers({
    ...bench,
    supplied: bench.supplied.filter((name) => !rebuilt(name)),
  });
  dependencies.copied = [
    ...dependencies.copied.filter(({ target }) => !rebuilt(target)),
    ...outputs.map((target) => ({ source: path.join(bench.checkout.dir, target), target })),
  ];
  return { ...build, outputs };
}

function runBuild(
  { timeoutMs, signal }: EnvironmentOptions,
  box: Box,
  { command, outputs }: Build,
): Promise<CommandResult> {
  const clean = outputs.length > 0 ? `rm -rf -- ${outputs.map(shellWord).join(' ')}\n` : '';
  return box.run({ program: 'sh', args: ['-ec', clean + command], timeoutMs, signal });
}
