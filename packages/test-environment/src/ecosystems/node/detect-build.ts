import path from 'node:path';
import { shellWord } from '../../shell-word.js';
import type { Sources } from '../../set-up/dependency-plan.js';
import type { Build } from '../ecosystem.js';
import type { NodePackage } from './node-package.js';
import { workspacePackages } from './node-plan.js';
import { holds } from '../../folders.js';

const OUTPUT_IN_SCRIPT = /(?<=^|[\s'"=])(?:\.\/)?(?:dist|build|lib|out)[\w.-]*(?=\/|['"]|\s+-|$)/g;
const APP_BUILD = /\b(next|nuxt|nuxi|astro|gatsby|remix|react-scripts) build\b/;

/** Builds only the packages whose untracked output tests load, each after those that it needs. */
export async function detectBuild(sources: Sources, dirs: string[]): Promise<Build | null> {
  const commands: string[] = [];
  const outputs: string[] = [];
  const isUntracked = (folder: string) =>
    !sources.project.files.some((file) => holds(folder, file));
  for (const dir of dirs) {
    const packages = await workspacePackages(sources, dir);
    const needed = new Set(packages.flatMap(({ needs }) => needs));
    const tool = sources.tracked.has(path.join(dir, '.yarnrc.yml')) ? 'yarn' : 'npm';
    const run = (folder: string, script: string) =>
      folder
        ? `(cd ${shellWord(`./${folder}`)} && ${tool} run ${script})`
        : `${tool} run ${script}`;
    let needsTopBuild = false;
    for (const each of inBuildOrder(packages)) {
      const { build, pretest, test = '' } = each.scripts;
      const entries = needed.has(each.name) ? [each.main, ...targetsOf(each.exports)] : [];
      const loaded = [
        ...entries.filter((entry) => entry.includes('/')),
        ...(test.replace(/\brun build\b/g, '').match(OUTPUT_IN_SCRIPT) ?? []),
      ]
        .map((entry) => path.normalize(entry).split('/')[0] ?? '')
        .filter((name) => !['', '.', '..', 'node_modules'].includes(name) && !name.includes('*'))
        .map((name) => path.join(each.dir, name))
        .filter(isUntracked);
      const prepares =
        pretest !== undefined &&
        !/lint|prettier|--noEmit/.test(pretest) &&
        !APP_BUILD.test(pretest);
      const builds = loaded.length > 0 && build !== undefined && !APP_BUILD.test(build);
      if (builds && !(prepares && /\bbuild\b/.test(pretest))) commands.push(run(each.dir, 'build'));
      if (prepares) commands.push(run(each.dir, 'pretest'));
      if (builds || prepares) outputs.push(...loaded);
      else needsTopBuild ||= loaded.length > 0 && build === undefined;
    }
    const topBuild = packages[0].scripts.build;
    if (needsTopBuild && topBuild && !APP_BUILD.test(topBuild)) commands.push(run(dir, 'build'));
  }
  return commands.length > 0 ? { command: [...new Set(commands)].join(' && '), outputs } : null;
}

function targetsOf(exports: unknown): string[] {
  if (typeof exports === 'string') return [exports];
  if (typeof exports !== 'object' || exports === null) return [];
  return Object.entries(exports).flatMap(([condition, target]) =>
    condition === 'types' ? [] : targetsOf(target),
  );
}

function inBuildOrder([top, ...members]: [NodePackage, ...NodePackage[]]): NodePackage[] {
  const byName = new Map(members.map((each) => [each.name, each]));
  const seen = new Set<NodePackage>();
  const visit = (each: NodePackage | undefined): NodePackage[] => {
    if (!each || seen.has(each)) return [];
    seen.add(each);
    return [...each.needs.flatMap((name) => visit(byName.get(name))), each];
  };
  return [...members, top].flatMap(visit);
}
