import path from 'node:path';
import { foldersAbove } from '../folders.js';
import type { ProjectFiles } from '../project-files.js';

const CI_FILE = /^\.(github\/workflows\/[^/]+|gitlab-ci|circleci\/config|travis)\.ya?ml$/;
const TASK_FILE = /^((GNU)?makefile(\.toml)?|\.?justfile|(taskfile|\.pre-commit-config)\.ya?ml)$/i;

/** The CI files, and the task files in `dir` and above, without comments. They name the tools in use. */
export async function automationText(project: ProjectFiles, dir: string): Promise<string> {
  const files = [...project.files.filter((file) => CI_FILE.test(file))];
  files.push(...filesAtOrAbove(project, dir, TASK_FILE));
  const texts = await Promise.all(files.map((file) => project.read(file)));
  return texts.join('\n').replace(/^[ \t]*#.*/gm, '');
}

export function filesAtOrAbove({ files }: ProjectFiles, dir: string, name: RegExp): string[] {
  const folders = new Set([dir, ...foldersAbove(dir)].map((folder) => folder || '.'));
  return files.filter(
    (file) => name.test(path.posix.basename(file)) && folders.has(path.posix.dirname(file)),
  );
}
