import type { ProjectFiles } from '../../project-files.js';
import { findGradleBuilds, type GradleBuild } from './gradle/gradle-builds.js';
import { findReactors, type Reactor } from './maven/reactors.js';

export type JvmBuild = Reactor | GradleBuild;

const found = new WeakMap<ProjectFiles, Promise<JvmBuild[]>>();

/** Where a folder has both, Maven is taken: it starts faster, and needs no particular version. */
export function jvmBuilds(project: ProjectFiles): Promise<JvmBuild[]> {
  const builds =
    found.get(project) ??
    Promise.all([findReactors(project), findGradleBuilds(project)]).then(([reactors, others]) => {
      const taken = new Set(reactors.flatMap(({ modules }) => modules.map(({ dir }) => dir)));
      return [...reactors, ...others.filter(({ dir }) => !taken.has(dir))];
    });
  found.set(project, builds);
  return builds;
}

export async function buildAt(project: ProjectFiles, dir: string): Promise<JvmBuild | undefined> {
  return (await jvmBuilds(project)).find((build) => build.dir === dir);
}
