import path from 'node:path';
import type { ProjectFiles } from '../../project-files.js';
import type { TestRunner } from '../../runners/test-runner.js';
import { compiledTests } from './compiled-tests.js';
import { fileCommandsOf, invocationsOf, plainInvocation, type Invocation } from './invocation.js';
import { nodePackages, type NodePackage } from './node-packages.js';
import { selfAndAbove } from './package-shell.js';
import { scriptRunner } from './script-runner.js';
import { scriptSteps, unquoted } from './script-steps.js';
import { toolRunner } from './tool-runner.js';

const PLACEHOLDER = /^\s*$|^(echo [^&;|]*((&&|;) *exit \d)?|exit \d|true)\s*$/;
const DELEGATES =
  /\b(turbo|nx|lerna)\b|\b(npm|pnpm|yarn)\b.* (--workspaces?|-ws?|-r|--recursive|--filter|--prefix|workspaces?)\b|\bcd \S+ *&& *(npm|pnpm|yarn)\b/;
/** Tests that are written for one of these do not load under `node --test`. */
const OTHER_RUNTIME =
  /\b((ng|bun|deno|ember|ace|hardhat) test|karma|playwright|cypress|wdio|wtr|web-test-runner)\b/;

interface Suite {
  owner: NodePackage;
  invocation: Invocation;
}

/** The runners of a project's JavaScript and TypeScript tests, innermost folder first. */
export async function nodeRunners(project: ProjectFiles): Promise<TestRunner[]> {
  const packages = await nodePackages(project);
  const tracked = new Set(project.files);
  const suites: Suite[] = [];
  const runners: TestRunner[] = [];

  for (const owner of packages) {
    const { dir, scripts, testFiles } = owner;
    const { scripted, isOpaque, delegates, fileCommands, needsOtherRuntime } = readTestScript(
      owner,
      packages.length > 1,
    );
    const isRunAbove = (invocation?: Invocation) =>
      suites.some(
        (suite) =>
          reaches(suite, owner) && (!invocation || suite.invocation.tool === invocation.tool),
      );
    if (isOpaque) runners.push(scriptRunner(dir, scripts, fileCommands));
    const hasOwnTool = fileCommands !== null || (needsOtherRuntime && !owner.dependency);
    if (isOpaque && hasOwnTool) continue;
    if (scripted.length === 0 && !owner.config && isRunAbove()) continue;

    const yarnDir =
      selfAndAbove(dir).find((at) => tracked.has(path.posix.join(at, 'yarn.lock'))) ?? null;
    const invocations = scripted.length > 0 ? scripted : [unscripted(owner, packages)];
    for (const invocation of invocations) {
      const hasTests =
        scripted.length > 0
          ? dir === '' || testFiles.length > 0
          : !isOpaque && !(delegates && owner.config) && (await isUsed(project, owner, invocation));
      const hasSuite = hasTests && !isRunAbove(invocation);
      if (hasSuite) suites.push({ owner, invocation });
      const isLast = invocation === invocations.at(-1);
      const claims = isLast || !invocation.patterns.length ? null : starts(dir, invocation);
      const compiled = await compiledTests(project, dir, invocation);
      runners.push(toolRunner({ dir, invocation, hasSuite, compiled, testFiles, claims, yarnDir }));
    }
  }
  return runners.toSorted((a, b) => b.dir.length - a.dir.length);
}

function readTestScript({ scripts }: NodePackage, hasSiblings: boolean) {
  const script = scripts['test'] ?? '';
  const steps = scriptSteps(scripts, 'test');
  const handsOn = (text: string) => hasSiblings && DELEGATES.test(text);
  const own = steps?.filter(({ words }) => !handsOn(words.join(' ')));
  const delegates = steps ? own?.length !== steps.length : handsOn(script);
  const scripted = invocationsOf(own ?? []);
  const isOpaque = scripted.length === 0 && !delegates && !PLACEHOLDER.test(script);
  const commands = steps?.map(({ words }) => words.join(' ')) ?? [script];
  return {
    scripted,
    isOpaque,
    delegates,
    fileCommands: fileCommandsOf(own ?? []),
    needsOtherRuntime: commands.some((command) => OTHER_RUNTIME.test(command)),
  };
}

function unscripted({ dir, config }: NodePackage, packages: NodePackage[]): Invocation {
  const above = selfAndAbove(dir);
  const nearest = packages.findLast((other) => other.dependency && above.includes(other.dir));
  return plainInvocation(config?.tool ?? nearest?.dependency ?? 'node:test');
}

/** With no script to say so, node:test has a suite only where a test is written for it. */
async function isUsed(project: ProjectFiles, owner: NodePackage, { tool }: Invocation) {
  if (tool !== 'node:test') return owner.ownTestFiles.length > 0;
  const texts = await Promise.all(owner.ownTestFiles.slice(0, 5).map((file) => project.read(file)));
  return texts.some((text) => text?.includes('node:test'));
}

/** The fixed start of each pattern, relative to the repository. */
function starts(dir: string, { patterns }: Invocation): string[] {
  return patterns.map((word) =>
    path.posix.join('/', dir, unquoted(word).replace(/[*?{[($].*/, '')).slice(1),
  );
}

/** Whether an outer folder's suite runs the tests of `inner` too. */
function reaches({ owner, invocation }: Suite, inner: NodePackage): boolean {
  if (owner === inner || !selfAndAbove(inner.dir).includes(owner.dir)) return false;
  if (invocation.patterns.length > 0)
    return starts(owner.dir, invocation).some((start) => `${inner.dir}/`.startsWith(start));
  const config = owner.config?.text ?? '';
  const [top = ''] = path.posix.relative(`/${owner.dir}`, `/${inner.dir}`).split('/');
  const isNarrowed =
    /\b(roots|rootDir|testMatch|testRegex|include|exclude|projects|testPathIgnorePatterns)['"]?\s*:/.test(
      config,
    );
  if (!isNarrowed) return invocation.tool !== 'mocha';
  return config.includes(`${top}/`) && !/exclude|IgnorePatterns/.test(config);
}
