import path from 'node:path';
import { folderOf, holds } from '../../../folders.js';
import type { ProjectFiles } from '../../../project-files.js';
import { foldersWith } from '../../manifest-folders.js';
import { isInSourceSet } from '../jvm-files.js';

export interface GradleBuild {
  tool: 'gradle';
  dir: string;
  /** The folders with a build script. */
  projects: string[];
  /** All its build scripts, convention plugins and version catalogs as one text, without comments. */
  scripts: string;
}

const SCRIPT = /\.gradle(\.kts)?$|\.versions\.toml$/;
const MAX_SCRIPTS = 500;

export async function findGradleBuilds(project: ProjectFiles): Promise<GradleBuild[]> {
  const folders = (name: RegExp) =>
    foldersWith(project, name).filter(
      (dir) => !isInSourceSet(`${dir}/`) && !/(^|\/)(buildSrc|build-logic)(\/|$)/.test(dir),
    );
  const settings = folders(/^settings\.gradle(\.kts)?$/);
  const projects = folders(/^build\.gradle(\.kts)?$/);
  const single = projects.filter((dir) => !settings.some((outer) => holds(outer, dir)));
  return Promise.all(
    [...settings, ...single].map(async (dir) => {
      const files = project.files.filter((file) => holds(dir, file) && SCRIPT.test(file));
      const texts = await Promise.all(files.slice(0, MAX_SCRIPTS).map(project.read));
      return {
        tool: 'gradle' as const,
        dir,
        projects: projects.filter((each) => holds(dir, each)),
        scripts: texts.join('\n').replace(/^[ \t]*(\/\/|#).*$/gm, ''),
      };
    }),
  );
}

export function projectOf({ dir, projects }: GradleBuild, file: string): string {
  const bySourceFolder = /^(.*?)\/src\//.exec(file)?.[1] ?? dir;
  const holders = projects.filter((each) => holds(each, folderOf(file)));
  return [dir, bySourceFolder, ...holders].reduce((a, b) => (b.length > a.length ? b : a));
}

/** The value of a key in one of the build's properties files. */
export async function readProperty(
  project: ProjectFiles,
  { dir }: GradleBuild,
  file: string,
  key: string,
): Promise<string | null> {
  const text = (await project.read(path.posix.join(dir, file))) ?? '';
  const entries = text.replace(/\\\r?\n[ \t]*/g, '').matchAll(/^\s*([\w.-]+)[ \t]*[=:](.*)$/gm);
  return [...entries].findLast((entry) => entry[1] === key)?.[2]?.trim() ?? null;
}
