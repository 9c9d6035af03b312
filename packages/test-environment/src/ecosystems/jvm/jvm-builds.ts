import type { ProjectFiles } from '../../project-files.js';
import { gradleBuild } from './gradle/gradle-build.js';
import { findGradleLayouts } from './gradle/gradle-layouts.js';
import type { JvmBuild } from './jvm-build.js';
import { mavenBuild } from './maven/maven-build.js';
import { findReactors } from './maven/reactors.js';

const found = new WeakMap<ProjectFiles, Promise<JvmBuild[]>>();

/** Where a folder has both, Maven is taken: it starts faster, and needs no particular version. */
export function jvmBuilds(project: ProjectFiles): Promise<JvmBuild[]> {
  const builds =
    found.get(project) ??
    Promise.all([findReactors(project), findGradleLayouts(project)]).then(([reactors, others]) => {
      const taken = new Set(reactors.flatMap(({ modules }) => modules.map(({ dir }) => dir)));
      const layouts = others.filter(({ dir }) => !taken.has(dir));
      return [...reactors.map(mavenBuild), ...layouts.map((each) => gradleBuild(project, each))];
    });
  found.set(project, builds);
  return builds;
}

export async function buildAt(project: ProjectFiles, dir: string): Promise<JvmBuild | undefined> {
  return (await jvmBuilds(project)).find((build) => build.dir === dir);
}
