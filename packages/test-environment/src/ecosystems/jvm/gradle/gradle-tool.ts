import path from 'node:path';
import { embedded } from '../../../embedded.generated.js';
import { holds, pathFrom } from '../../../folders.js';
import type { BuildTool } from '../jvm-runner.js';
import { projectOf, type GradleBuild } from './gradle-builds.js';

/** The init script reads its request while the build is configured, so that must not be cached. */
export const GRADLE_OPTIONS = [
  ...['--continue', '--console=plain', '--no-configure-on-demand'],
  ...['-Dorg.gradle.configuration-cache=false', '-Dorg.gradle.unsafe.configuration-cache=false'],
  ...['-Dorg.gradle.unsafe.isolated-projects=false', '-Dorg.gradle.warning.mode=summary'],
];

export function gradleTool(build: GradleBuild): BuildTool {
  return {
    name: 'gradle',
    owns: (file) => holds(build.dir, file),
    typed(files) {
      const tasks = new Map<string, string[]>();
      for (const file of files ?? []) {
        const task = taskOf(build, file.path);
        const filters = file.classes.flatMap((name) => ['--tests', name]);
        tasks.set(task, [...(tasks.get(task) ?? []), ...filters]);
      }
      return ['gradle', '--offline', ...(files ? [...tasks].flat(2) : ['test'])];
    },
    async prepare(box, { files, jvmOptions }) {
      const script = await box.write('bugbot-init.gradle', embedded['jvm-init.gradle']);
      const request = {
        files: files?.map((file) => ({ ...file, path: path.posix.join(box.workdir, file.path) })),
        jvmArgs: jvmOptions,
      };
      return {
        words: ['gradle', '--offline', ...GRADLE_OPTIONS, '--init-script', script, ':bugbotTest'],
        env: { BUGBOT_GRADLE: JSON.stringify(request) },
      };
    },
  };
}

/** By the usual layout, for a person to type. A run asks Gradle's own model instead. */
function taskOf(build: GradleBuild, file: string): string {
  const project = pathFrom(build.dir, projectOf(build, file)).split('/').filter(Boolean);
  const sourceSet = /(?:^|\/)src\/(\w+Test)\//.exec(file)?.[1] ?? 'test';
  return ['', ...project, sourceSet === 'commonTest' ? 'jvmTest' : sourceSet].join(':');
}
