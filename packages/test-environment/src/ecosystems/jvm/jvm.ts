import type { Ecosystem } from '../ecosystem.js';
import { buildAt, jvmBuilds } from './jvm-builds.js';
import { JVM_CI } from './jvm-ci.js';
import { JVM_SOURCES, JVM_TESTS } from './jvm-files.js';
import { jvmPlan } from './jvm-plan.js';
import { jvmRunners } from './jvm-runner.js';
import { jvmVariables } from './jvm-variables.js';

export const jvm: Ecosystem = {
  name: 'jvm',
  sources: JVM_SOURCES,
  testFiles: JVM_TESTS,
  // Gradle locks and rewrites all in its home but downloaded files, jars and unpacked tools.
  writableHome:
    /\/\.gradle\/(?!.*\.(jar|zip)$|caches\/modules-2\/files-[^/]+\/|wrapper\/dists\/[^/]+\/[^/]+\/gradle-[^/]*(?<!\.lck)$|jdks\/)/,
  ci: JVM_CI,

  roots: async (project) => (await jvmBuilds(project)).map(({ dir }) => dir),
  runners: jvmRunners,
  dependencies: jvmPlan,
  variables: jvmVariables,
  checks: async (project, dir) => (await buildAt(project, dir))?.checks() ?? [],
  formatters: async (project, dir) => (await buildAt(project, dir))?.formatters() ?? [],
};
