import path from 'node:path';
import { foldersAbove } from '../../folders.js';
import type { ProjectFiles } from '../../project-files.js';
import { javaMajorOf, type JavaRange, type WantedJava } from './jdks.js';
import type { JvmBuild } from './jvm-build.js';

const PINS = new Map([
  ['.java-version', /^\D*?(?:64-)?(\d[\d.]*)/],
  ['.sdkmanrc', /^java\s*=\s*(\d[\d.]*)/m],
  ['.tool-versions', /^java\s+(?:\S*?-)?(\d[\d.]*)/m],
  ['mise.toml', /^java\s*=\s*["'](?:\S*?-)?(\d[\d.]*)/m],
]);

export async function wantedJava(project: ProjectFiles, build: JvmBuild): Promise<WantedJava> {
  const { levels, ranges, pinned } = await build.java();
  const all = [ofLevels(levels), ...ranges];
  return {
    lowest: Math.max(...all.map(({ lowest }) => lowest)),
    highest: Math.min(...all.map(({ highest }) => highest)),
    pinned: (await pinnedAt(project, build.dir)) ?? pinned,
  };
}

async function pinnedAt(project: ProjectFiles, folder: string): Promise<number | null> {
  for (const dir of [folder, ...foldersAbove(folder)]) {
    for (const [name, pattern] of PINS) {
      const file = path.posix.join(dir, name);
      const text = project.files.includes(file) ? await project.read(file) : null;
      const pinned = javaMajorOf(pattern.exec(text ?? '')?.[1] ?? '');
      if (pinned !== null) return pinned;
    }
  }
  return null;
}

/** javac dropped level 5 in JDK 9, level 6 in JDK 12, and level 7 in JDK 20. */
function ofLevels(texts: string[]): JavaRange {
  const levels = texts.map(javaMajorOf).filter((level) => level !== null);
  const oldest = Math.min(...levels);
  return {
    lowest: Math.max(0, ...levels),
    highest: oldest <= 5 ? 8 : oldest === 6 ? 11 : oldest === 7 ? 19 : Infinity,
  };
}
