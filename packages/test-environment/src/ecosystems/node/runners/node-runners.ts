import path from 'node:path';
import { holds, pathFrom, relativePath } from '../../../folders.js';
import type { ProjectFiles } from '../../../project-files.js';
import type { TestRunner } from '../../../runners/test-runner.js';
import { packageManagerOf } from '../packages/workspace.js';
import { withoutQuotes } from '../scripts/shell-commands.js';
import { plainInvocation, takesFiles, type Invocation } from './invocation.js';
import { scriptRunner } from './script-runner.js';
import { readTestScript, scriptsByKind } from './test-script.js';
import { testedPackages, type TestedPackage } from './tested-packages.js';
import { toolRunner } from './tool-runner.js';
import type { ToolName } from './tools.js';

interface PackageSuite {
  owner: TestedPackage;
  invocation: Invocation;
}

/** The runners of a project's JavaScript and TypeScript tests, innermost folder first. */
export async function nodeRunners(project: ProjectFiles): Promise<TestRunner[]> {
  const packages = await testedPackages(project);
  const suites: PackageSuite[] = [];
  const runners: TestRunner[] = [];

  for (const owner of packages) {
    const { dir, testFiles } = owner;
    const script = readTestScript(owner, packages.length > 1);
    const { scripted, delegates, steps } = script;
    // At the top, a script may know of tests that are not named as tests are.
    const isOpaque = script.isOpaque && (dir === '' || testFiles.length > 0);
    const launcher = { owner, manager: await packageManagerOf(project, dir) };
    for (const { kind, call } of scriptsByKind(owner)) {
      if (scripted.some((invocation) => isSameCall(invocation, call))) continue;
      const claims = (file: string) => kind.test(pathFrom(dir, file));
      runners.push(await toolRunner(project, launcher, call, { hasSuite: false, claims }));
    }
    const isRunAbove = (invocation?: Invocation) =>
      suites.some(
        (suite) =>
          reaches(suite, owner) && (!invocation || suite.invocation.tool === invocation.tool),
      );
    if (isOpaque) runners.push(scriptRunner(launcher, steps));
    const hasOwnTool = steps.some(takesFiles) || (script.needsOtherRuntime && !owner.dependency);
    if (isOpaque && hasOwnTool) continue;
    if (scripted.length === 0 && !owner.config && isRunAbove()) continue;

    const invocations =
      scripted.length > 0 ? scripted : [plainInvocation(toolOf(owner, packages), script.pretest)];
    for (const invocation of invocations) {
      const hasTests =
        scripted.length > 0
          ? testFiles.length > 0 ||
            (dir === '' && (!!owner.config || invocation.patterns.length > 0))
          : !isOpaque && !(delegates && owner.config) && (await isUsed(project, owner, invocation));
      const hasSuite = hasTests && !isRunAbove(invocation);
      if (hasSuite) suites.push({ owner, invocation });
      const isLast = invocation === invocations.at(-1);
      // Another call of the same script takes the files that this one's patterns leave.
      const claimed = isLast || !invocation.patterns.length ? [''] : starts(dir, invocation);
      const claims = (file: string) => claimed.some((start) => file.startsWith(start));
      runners.push(await toolRunner(project, launcher, invocation, { hasSuite, claims }));
    }
  }
  return runners.toSorted((a, b) => b.dir.length - a.dir.length);
}

function isSameCall(a: Invocation, b: Invocation): boolean {
  const text = ({ program, options, patterns }: Invocation) => [program, options, patterns].join();
  return text(a) === text(b);
}

function toolOf({ dir, config }: TestedPackage, packages: TestedPackage[]): ToolName {
  const nearest = packages.findLast((other) => other.dependency && holds(other.dir, dir));
  return config?.tool ?? nearest?.dependency ?? 'node:test';
}

/** With no script to say so, node:test has a suite only where a test is written for it. */
async function isUsed(project: ProjectFiles, owner: TestedPackage, { tool }: Invocation) {
  if (tool !== 'node:test') return owner.ownTestFiles.length > 0;
  const texts = await Promise.all(owner.ownTestFiles.slice(0, 5).map((file) => project.read(file)));
  return texts.some((text) => text?.includes('node:test'));
}

/** The fixed start of each pattern, relative to the repository. */
function starts(dir: string, { patterns }: Invocation): string[] {
  return patterns.map((word) =>
    path.posix.join('/', dir, withoutQuotes(word).replace(/[*?{[($].*/, '')).slice(1),
  );
}

/** Whether an outer folder's suite runs the tests of `inner` too. */
function reaches({ owner, invocation }: PackageSuite, inner: TestedPackage): boolean {
  if (owner === inner || !holds(owner.dir, inner.dir)) return false;
  if (invocation.patterns.length > 0)
    return starts(owner.dir, invocation).some((start) => `${inner.dir}/`.startsWith(start));
  const config = owner.config?.text ?? '';
  const [top = ''] = relativePath(owner.dir, inner.dir).split('/');
  const isNarrowed =
    /\b(roots|rootDir|testMatch|testRegex|include|exclude|projects|testPathIgnorePatterns)['"]?\s*:/.test(
      config,
    );
  if (!isNarrowed) return invocation.tool !== 'mocha';
  return config.includes(`${top}/`) && !/exclude|IgnorePatterns/.test(config);
}
