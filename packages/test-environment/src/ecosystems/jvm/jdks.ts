import { existsSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import path from 'node:path';
import type { Environment } from '@bugbot/core';
import { listFolder } from '../../list-folder.js';

export interface Jdk {
  home: string;
  major: number;
}

/** Major versions of the JDK. */
export type JavaRange = Record<'lowest' | 'highest', number>;

export interface WantedJava extends JavaRange {
  /** What a version manager's file or a toolchain names. */
  pinned: number | null;
}

/** What a build's own files say. `levels` are those that it asks of the compiler. */
export type JavaLimits = Pick<WantedJava, 'pinned'> & { levels: string[]; ranges: JavaRange[] };

/** A short run ends before the optimising compiler saves any time. */
export const QUICK_START = '-XX:TieredStopAtLevel=1';

const SYSTEM_FOLDERS = ['/usr/lib/jvm', '/usr/java', '/Library/Java/JavaVirtualMachines'];
const USER_FOLDERS = [
  ...['.sdkman/candidates/java', '.asdf/installs/java', '.local/share/mise/installs/java'],
  ...['.jdks', '.gradle/jdks', 'Library/Java/JavaVirtualMachines'],
];

/** The JDKs on this machine, with the user's default first. */
export async function installedJdks(env: Environment): Promise<Jdk[]> {
  const onPath = (env.PATH ?? '')
    .split(path.delimiter)
    .map((folder) => path.join(folder, 'javac'))
    .filter((file) => path.isAbsolute(file) && existsSync(file));
  const { HOME: home } = env;
  const parents = [
    ...SYSTEM_FOLDERS,
    ...(home ? USER_FOLDERS.map((name) => path.join(home, name)) : []),
  ];
  const installed = parents.map(async (parent) =>
    (await listFolder(parent)).flatMap((name) => [
      path.join(parent, name),
      path.join(parent, name, 'Contents/Home'),
    ]),
  );
  const homes = [
    env.JAVA_HOME,
    ...(await Promise.all(onPath.map(async (file) => path.resolve(await realpath(file), '../..')))),
    // GitHub's runners and actions/setup-java name each JDK so.
    ...Object.entries(env).flatMap(([name, value]) => (/^JAVA_HOME_\d+_/.test(name) ? value : [])),
    ...(await Promise.all(installed)).flat(),
  ];
  const jdks = (await Promise.all(homes.map(jdkAt))).filter((jdk) => jdk !== null);
  return [...new Map(jdks.map((jdk) => [jdk.home, jdk])).values()];
}

async function jdkAt(home: string | undefined): Promise<Jdk | null> {
  if (!home || !path.isAbsolute(home) || !existsSync(path.join(home, 'bin/javac'))) return null;
  const release = await readFile(path.join(home, 'release'), 'utf8').catch(() => '');
  // Debian's JDK 8 has no release file.
  const version = /^JAVA_VERSION="(.*)"/m.exec(release) ?? /java-([\d.]+)-openjdk/.exec(home);
  const major = javaMajorOf(version?.[1] ?? '');
  return major === null ? null : { home: await realpath(home), major };
}

/** `1.8.0_392` is 8, and `21.0.2` is 21. */
export function javaMajorOf(version: string): number | null {
  const major = /^(?:1[._])?(\d+)/.exec(version)?.[1];
  return major ? Number(major) : null;
}

/** The pinned version, else the default where it fits, else the oldest that fits. */
export function chooseJdk(jdks: Jdk[], { lowest, highest, pinned }: WantedJava): Jdk | undefined {
  const fitting = jdks.filter(({ major }) => major >= lowest && major <= highest);
  const oldestFirst = fitting.toSorted((a, b) => a.major - b.major);
  if (pinned !== null)
    return oldestFirst.find(({ major }) => major >= pinned) ?? oldestFirst.at(-1);
  return fitting[0] === jdks[0] ? fitting[0] : oldestFirst[0];
}
