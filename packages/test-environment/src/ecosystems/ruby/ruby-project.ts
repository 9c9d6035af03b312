import path from 'node:path';
import { folderOf, holds } from '../../folders.js';
import type { ProjectFiles } from '../../project-files.js';
import { foldersWith } from '../manifest-folders.js';
import { isInTestFolder } from '../test-folders.js';

/** What a folder's manifests say. They are Ruby, so they are searched, not run. */
export interface RubyProject {
  dir: string;
  /** The gems that its Gemfile, gemspecs and lockfile name. */
  gems: ReadonlySet<string>;
  /** Whether it tracks this path, which is relative to `dir`. */
  has(file: string): boolean;
  hasFolder(folder: string): boolean;
  hasGemfile: boolean;
  /** A Rails application or engine. */
  isRails: boolean;
}

/** Folders whose Ruby files are not the project's own. */
export const FOREIGN_RUBY =
  /(^|\/)(node_modules|vendor|third_party|testdata|fixtures|templates?)\//;
const DECLARED = /^[^#\n]*?\b(?:gem|add_\w*dependency)[ (]+(?:["']|%q<)([\w.-]+)/gm;
const LOCKED = /^ {4}([\w.-]+) \(/gm;

export function gemfileFolders(project: ProjectFiles): string[] {
  // Below the top, `gems.rb` is more often a source file than Bundler's other name for a Gemfile.
  const top = project.files.includes('gems.rb') ? [''] : [];
  const dirs = foldersWith(project, /^Gemfile$/).filter((dir) => !isInTestFolder(`${dir}/`));
  return [...new Set([...top, ...dirs])];
}

export async function readRubyProject(project: ProjectFiles, dir: string): Promise<RubyProject> {
  const has = (file: string) => project.files.includes(path.join(dir, file));
  const manifests = project.files.filter(
    (file) =>
      folderOf(file) === dir &&
      /^(Gemfile(\.lock)?|gems\.(rb|locked)|.*\.gemspec)$/.test(path.basename(file)),
  );
  const gems = new Set<string>();
  for (const file of manifests) {
    const text = (await project.read(file)) ?? '';
    for (const [, name = ''] of text.matchAll(/\.lock(ed)?$/.test(file) ? LOCKED : DECLARED))
      gems.add(name);
  }
  const hasGemfile = has('Gemfile') || has('gems.rb');
  const hasFolder = (folder: string) =>
    project.files.some((file) => holds(path.join(dir, folder), file));
  return { dir, gems, has, hasFolder, hasGemfile, isRails: has('bin/rails') };
}
