import type { ProjectFiles } from '../../project-files.js';
import type { Formatter } from '../ecosystem.js';
import { gradleChecks, gradleFormatters } from './gradle/gradle-checks.js';
import { buildAt } from './jvm-builds.js';
import { mavenChecks, mavenFormatters } from './maven/maven-checks.js';

export async function jvmChecks(project: ProjectFiles, dir: string): Promise<string[]> {
  const build = await buildAt(project, dir);
  if (!build) return [];
  return build.tool === 'mvn' ? mavenChecks(build) : gradleChecks(build);
}

export async function jvmFormatters(project: ProjectFiles, dir: string): Promise<Formatter[]> {
  const build = await buildAt(project, dir);
  if (!build) return [];
  return build.tool === 'mvn' ? mavenFormatters(build) : gradleFormatters(build);
}
