import path from 'node:path';
import { shellWord } from '@bugbot/core/internal';
import { embedded } from '../../../embedded.generated.js';
import { folderOf, holds, pathFrom } from '../../../folders.js';
import type { ProjectFiles } from '../../../project-files.js';
import { QUICK_START, type JavaLimits, type Jdk } from '../jdks.js';
import type { JvmBuild, JvmSetUp } from '../jvm-build.js';
import { gradleChecks, gradleFormatters } from './gradle-checks.js';
import type { GradleLayout } from './gradle-layouts.js';

/** The init script reads its request while the build is configured, so that must not be cached. */
const GRADLE_OPTIONS = [
  ...['--continue', '--console=plain', '--no-configure-on-demand'],
  ...['-Dorg.gradle.configuration-cache=false', '-Dorg.gradle.unsafe.configuration-cache=false'],
  ...['-Dorg.gradle.unsafe.isolated-projects=false', '-Dorg.gradle.warning.mode=summary'],
];
/** Gradle's own default, which any org.gradle.jvmargs replaces. */
const DEFAULT_MEMORY = '-Xmx512m -XX:MaxMetaspaceSize=384m';
const INIT_SCRIPT = '.gradle/bugbot-fetch.gradle';
const WRAPPER = { script: 'gradlew', properties: 'gradle/wrapper/gradle-wrapper.properties' };
const TOOLCHAIN = /(?:JavaLanguageVersion\.of|jvmToolchain)\s*\(\s*["']?(\d+)/g;
const LEVEL =
  /(?:(?:source|target)Compatibility|options\.release)\s*(?:=|\.set\()?\s*(?:JavaVersion\.VERSION_|["'])?(\d[\d._]*)/g;
/** The first Gradle, as major * 100 + minor, that runs on each JDK from 9 on. */
const FIRST_GRADLE = [
  403, 407, 500, 504, 600, 603, 607, 700, 703, 705, 706, 803, 805, 808, 810, 814, 901,
];

export function gradleBuild(project: ProjectFiles, layout: GradleLayout): JvmBuild {
  const { dir, scripts } = layout;
  const property = async (file: string, key: string) =>
    propertyIn((await project.read(path.posix.join(dir, file))) ?? '', key);
  return {
    name: 'gradle',
    program: 'gradle',
    dir,
    wrapper: WRAPPER,
    hasToolchain: /toolchain/i.test(scripts),
    java: async () => gradleJava(scripts, await property(WRAPPER.properties, 'distributionUrl')),
    checks: () => gradleChecks(scripts),
    formatters: () => gradleFormatters(scripts),
    setUp: async (jdks) =>
      gradleSetUp(jdks, await property('gradle.properties', 'org.gradle.jvmargs')),
    owns: (file) => holds(dir, file),
    typed(files) {
      const tasks = new Map<string, string[]>();
      for (const file of files ?? []) {
        const task = taskOf(layout, file.path);
        const filters = file.classes.flatMap((name) => ['--tests', name]);
        tasks.set(task, [...(tasks.get(task) ?? []), ...filters]);
      }
      return files ? [...tasks].flat(2) : ['test'];
    },
    async prepare(box, { files, jvmOptions }) {
      const script = await box.write('bugbot-init.gradle', embedded['jvm-init.gradle']);
      const request = {
        files: files?.map((file) => ({ ...file, path: path.posix.join(box.workdir, file.path) })),
        jvmArgs: jvmOptions,
      };
      return {
        args: [...GRADLE_OPTIONS, '--init-script', script, ':bugbotTest'],
        env: { BUGBOT_GRADLE: JSON.stringify(request) },
      };
    },
  };
}

/** By the usual layout, for a person to type. A run asks Gradle's own model instead. */
function taskOf({ dir, projects }: GradleLayout, file: string): string {
  const bySourceFolder = /^(.*?)\/src\//.exec(file)?.[1] ?? dir;
  const holders = projects.filter((each) => holds(each, folderOf(file)));
  const deepest = [dir, bySourceFolder, ...holders].reduce((a, b) => (b.length > a.length ? b : a));
  const project = pathFrom(dir, deepest).split('/').filter(Boolean);
  const sourceSet = /(?:^|\/)src\/(\w+Test)\//.exec(file)?.[1] ?? 'test';
  return ['', ...project, sourceSet === 'commonTest' ? 'jvmTest' : sourceSet].join(':');
}

function gradleSetUp(jdks: Jdk[], jvmArgs = DEFAULT_MEMORY): JvmSetUp {
  // These win over the project's, and hold for the agent's commands too.
  const properties = [
    `org.gradle.jvmargs=${jvmArgs} ${QUICK_START}`,
    'org.gradle.daemon=false',
    'org.gradle.vfs.watch=false',
    'org.gradle.welcome=never',
    `org.gradle.java.installations.paths=${jdks.map(({ home }) => home).join(',')}`,
  ];
  const files = {
    '.gradle/gradle.properties': `${properties.join('\n')}\n`,
    [INIT_SCRIPT]: embedded['jvm-init.gradle'],
  };
  const request = shellWord(JSON.stringify({ fetch: true, jvmArgs: [] }));
  const install = `BUGBOT_GRADLE=${request} gradle ${GRADLE_OPTIONS.join(' ')} --init-script "$HOME/${INIT_SCRIPT}" :bugbotTest`;
  return { files, install, readable: [] };
}

function gradleJava(scripts: string, distributionUrl = ''): JavaLimits {
  const all = (pattern: RegExp) => [...scripts.matchAll(pattern)].map(([, text = '']) => text);
  const [, major, minor] = /gradle-(\d+)\.(\d+)/.exec(distributionUrl) ?? [];
  const version = major ? Number(major) * 100 + Number(minor) : null;
  const tooNew = version === null ? -1 : FIRST_GRADLE.findIndex((first) => first > version);
  const runsOn = {
    lowest: version !== null && version >= 900 ? 17 : 0,
    highest: tooNew < 0 ? Infinity : tooNew + 8,
  };
  const toolchains = all(TOOLCHAIN).map(Number);
  const pinned = toolchains.length > 0 ? Math.max(...toolchains) : null;
  return { levels: all(LEVEL), ranges: [runsOn], pinned };
}

function propertyIn(text: string, key: string): string | undefined {
  const entries = text.replace(/\\\r?\n[ \t]*/g, '').matchAll(/^\s*([\w.-]+)[ \t]*[=:](.*)$/gm);
  return [...entries].findLast((entry) => entry[1] === key)?.[2]?.trim();
}
