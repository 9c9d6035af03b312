import type { Box } from '@bugbot/sandbox';
import { pathFrom } from '../../../folders.js';
import type { JvmBuild } from '../jvm-build.js';
import { mavenChecks, mavenFormatters } from './maven-checks.js';
import { mavenJava } from './maven-java.js';
import { needsJarsFile, TEST_OPTIONS } from './maven-options.js';
import { mavenSetUp } from './maven-plan.js';
import { xmlTextAt } from './pom.js';
import { moduleOf, withDependents, type Reactor } from './reactors.js';
import { removeStaleOutput } from './stale-output.js';

export function mavenBuild(reactor: Reactor): JvmBuild {
  const cleaned = new WeakSet<Box>();
  let needsJars = false;
  const phaseFor = (files: readonly { path: string }[] | null) =>
    needsJars && (files?.some(({ path }) => usesSibling(reactor, path)) ?? true)
      ? 'package'
      : 'test';
  return {
    name: 'maven',
    program: 'mvn',
    dir: reactor.dir,
    wrapper: { script: 'mvnw', properties: '.mvn/wrapper/maven-wrapper.properties' },
    hasToolchain: false,
    java: () => Promise.resolve(mavenJava(reactor)),
    checks: () => mavenChecks(reactor),
    formatters: () => mavenFormatters(reactor),
    setUp: (jdks, env) => Promise.resolve(mavenSetUp(reactor, jdks, env)),
    owns: (file) => moduleOf(reactor, file) !== undefined,
    typed(files) {
      const names = files?.map(({ classes }) => classes).join(',');
      const isPartial = files && reactor.modules.length > 1;
      return [
        ...modulesOf(reactor, files ?? []),
        ...(names ? [`-Dtest=${names}`] : []),
        ...(isPartial ? ['-Dsurefire.failIfNoSpecifiedTests=false'] : []),
        phaseFor(files),
      ];
    },
    async prepare(box, { files, jvmOptions, signal }) {
      needsJars = (await box.read(needsJarsFile(reactor))) !== null;
      if (!cleaned.has(box)) await removeStaleOutput(box, reactor, signal);
      cleaned.add(box);
      const classes = files?.flatMap((file) => file.classes.flatMap((name) => [name, `${name}$*`]));
      // Unlike argLine, this property is added to what the POM sets.
      const forkOptions = jvmOptions.map((option) => `"${option}"`).join(' ');
      const args = [
        ...[...TEST_OPTIONS, ...modulesOf(reactor, files ?? [])],
        ...(classes ? [`-Dtest=${classes.join(',')}`] : []),
        ...(forkOptions ? [`-Dmaven.surefire.debug=${forkOptions}`] : []),
        phaseFor(files),
      ];
      return { args, env: {} };
    },
  };
}

/** Siblings are built from their sources, and none is ever installed. */
function modulesOf(reactor: Reactor, files: readonly { path: string }[]): string[] {
  if (files.length === 0 || reactor.modules.length === 1) return [];
  const modules = [...new Set(files.flatMap(({ path }) => moduleOf(reactor, path) ?? []))];
  const profiles = [...new Set(modules.flatMap((module) => module.profiles))];
  return [
    ...['--projects', modules.map(({ dir }) => pathFrom(reactor.dir, dir) || '.').join(',')],
    '--also-make',
    ...(profiles.length > 0 ? ['--activate-profiles', profiles.join(',')] : []),
  ];
}

function usesSibling(reactor: Reactor, file: string): boolean {
  const own = moduleOf(reactor, file);
  const siblings = reactor.modules.filter(
    (each) => each !== own && xmlTextAt(each.pom, 'packaging') !== 'pom',
  );
  return withDependents(reactor, siblings).some((each) => each === own);
}
