import { shellWord } from '@bugbot/core/internal';
import { holds, pathFrom, scriptIn } from '../../../folders.js';
import type { ProjectFiles } from '../../../project-files.js';
import type { PlanSources } from '../../../set-up/dependency-plan.js';
import type { Build } from '../../ecosystem.js';
import { scriptSteps } from '../scripts/script-steps.js';
import { commandText, shellCommands } from '../scripts/shell-commands.js';
import { BUILDS, isUnrelatedToTests } from '../scripts/step-kinds.js';
import { typedCommand, typedScript } from '../scripts/typed-command.js';
import { loadedOutput, outputFolder } from './loaded-output.js';
import type { NodePackage } from './node-package.js';
import { readNodeWorkspace, type PackageManager } from './workspace.js';

const APP_BUILD = /\b(next|nuxt|nuxi|astro|gatsby|remix|react-scripts) build\b/;
const INSTALL_SCRIPTS = ['postinstall', 'prepublish', 'prepare'];
const LEADS_TO_SOURCES = String.raw`(require\(|from ).(\.\./)+src\b`;

/** Builds only the packages whose untracked output tests load, each after those that it needs. */
export async function detectNodeBuild(
  { project }: PlanSources,
  dirs: string[],
  madeBySetUp: string[],
): Promise<Build | null> {
  const found = await Promise.all(dirs.map((dir) => buildsIn(project, dir, madeBySetUp)));
  const builds = found.flat();
  if (builds.length === 0) return null;
  return {
    command: [...new Set(builds.map(({ command }) => command))].join(' && '),
    outputs: [...new Set(builds.flatMap(({ outputs }) => outputs))],
  };
}

async function buildsIn(project: ProjectFiles, dir: string, made: string[]): Promise<Build[]> {
  const { top, members, packages, manager } = await readNodeWorkspace(project, dir);
  const needed = new Set(packages.flatMap(({ needs }) => [...needs.keys()]));
  const builds: Build[] = [];
  for (const owner of inBuildOrder(top, members)) {
    const isNeeded = needed.has(owner.name);
    if (!isNeeded && testsBuildIt(owner)) continue;
    const loaded = await loadedOutput(project, owner, isNeeded);
    const [entry] = loaded;
    if (entry === undefined) continue;
    const outputs = loaded.map((file) => outputFolder(owner, file));
    const isMade = outputs.some((output) => made.some((name) => holds(name, output)));
    const ways = [owner, top].map((each) => ({
      install: installBuild(each, manager),
      script: buildScript(each, manager),
    }));
    // The install's way comes first: a release build may make what the tests cannot use.
    const [command] = ways.flatMap(
      ({ install, script }) => install ?? (isMade ? null : script) ?? [],
    );
    const [script] = ways.flatMap((way) => way.script ?? []);
    if (command) builds.push({ command, outputs });
    else if (script) builds.push({ command: unlessLinked(entry, script), outputs: [] });
  }
  return builds;
}

/** The runner then builds before each run. */
function testsBuildIt({ scripts }: NodePackage): boolean {
  return scriptSteps(scripts, 'test').some(
    (step) =>
      !isUnrelatedToTests(step) &&
      BUILDS.test([...step.scripts, step.words[0]].join(' ').replaceAll('babel-', '')),
  );
}

function buildScript({ dir, scripts }: NodePackage, manager: PackageManager): string | null {
  const name = ['build', 'compile'].find((each) => scripts[each] && !APP_BUILD.test(scripts[each]));
  return name ? scriptIn(dir, typedScript(name, manager)) : null;
}

/** The commands with which an install builds the package. Others set up Git hooks, or download. */
function installBuild(owner: NodePackage, manager: PackageManager): string | null {
  const commands = INSTALL_SCRIPTS.flatMap((name) => shellCommands(owner.scripts[name] ?? ''))
    .filter((command) => BUILDS.test(commandText(command)) && !APP_BUILD.test(commandText(command)))
    .map((command) => typedCommand(command, { owner, manager }));
  return commands.length > 0 ? scriptIn(owner.dir, [...new Set(commands)].join(' && ')) : null;
}

/** A set-up command may have built the output, or only have pointed it at the sources. */
function unlessLinked(entry: string, build: string): string {
  const file = shellWord(pathFrom('', entry));
  return `{ [ -L ${file} ] || grep -qsE ${shellWord(LEADS_TO_SOURCES)} ${file} || ${build}; }`;
}

function inBuildOrder(top: NodePackage, members: NodePackage[]): NodePackage[] {
  const byName = new Map(members.map((each) => [each.name, each]));
  const seen = new Set<NodePackage>();
  const visit = (each: NodePackage | undefined): NodePackage[] => {
    if (!each || seen.has(each)) return [];
    seen.add(each);
    return [...[...each.needs.keys()].flatMap((name) => visit(byName.get(name))), each];
  };
  return [...members, top].flatMap(visit);
}
