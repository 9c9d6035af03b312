import type { Box } from '@bugbot/sandbox';
import { pathFrom } from '../../../folders.js';
import type { BuildTool } from '../jvm-runner.js';
import { needsJarsFile, testOptions } from './maven-options.js';
import { moduleOf, type Reactor } from './reactors.js';
import { removeStaleOutput } from './stale-output.js';

export function mavenTool(reactor: Reactor): BuildTool {
  const cleaned = new WeakSet<Box>();
  let phase = 'test';
  const learnPhase = async (box: Box) => {
    if ((await box.read(needsJarsFile(reactor))) !== null) phase = 'package';
  };
  return {
    name: 'maven',
    owns: (file) => moduleOf(reactor, file) !== undefined,
    typed(files) {
      const names = files?.map(({ classes }) => classes).join(',');
      const isPartial = files && reactor.modules.length > 1;
      return [
        ...['mvn', '--offline', ...modulesOf(reactor, files ?? [])],
        ...(names ? [`-Dtest=${names}`] : []),
        ...(isPartial ? ['-Dsurefire.failIfNoSpecifiedTests=false'] : []),
        phase,
      ];
    },
    async prepare(box, { files, jvmOptions, signal }) {
      await learnPhase(box);
      if (!cleaned.has(box)) await removeStaleOutput(box, reactor, signal);
      cleaned.add(box);
      const classes = files?.flatMap((file) => file.classes.flatMap((name) => [name, `${name}$*`]));
      // Unlike argLine, this property is added to what the POM sets.
      const forkOptions = jvmOptions.map((option) => `"${option}"`).join(' ');
      const words = [
        ...['mvn', '--offline', ...testOptions(), ...modulesOf(reactor, files ?? [])],
        ...(classes ? [`-Dtest=${classes.join(',')}`] : []),
        ...(forkOptions ? [`-Dmaven.surefire.debug=${forkOptions}`] : []),
        phase,
      ];
      return { words, env: {} };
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
