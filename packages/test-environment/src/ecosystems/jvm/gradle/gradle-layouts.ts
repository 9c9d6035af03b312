import { holds } from '../../../folders.js';
import type { ProjectFiles } from '../../../project-files.js';
import { foldersWith } from '../../manifest-folders.js';
import { isInSourceSet } from '../jvm-files.js';

export interface GradleLayout {
  dir: string;
  /** The folders with a build script. */
  projects: string[];
  /** All its build scripts, convention plugins and version catalogs as one text, without comments. */
  scripts: string;
}

const SCRIPT = /\.gradle(\.kts)?$|\.versions\.toml$/;
const MAX_SCRIPTS = 500;

export async function findGradleLayouts(project: ProjectFiles): Promise<GradleLayout[]> {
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
        dir,
        projects: projects.filter((each) => holds(dir, each)),
        scripts: texts.join('\n').replace(/^[ \t]*(\/\/|#).*$/gm, ''),
      };
    }),
  );
}
