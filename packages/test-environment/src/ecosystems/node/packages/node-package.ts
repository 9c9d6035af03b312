import path from 'node:path';
import picomatch from 'picomatch';
import * as v from 'valibot';
import { parseDocument } from 'yaml';
import { folderOf, holds, relativePath } from '../../../folders.js';
import { parseJsonAs } from '../../../parse-json.js';
import type { ProjectFiles } from '../../../project-files.js';

const Text = v.fallback(v.string(), '');
const Texts = v.fallback(v.record(v.string(), Text), {});
const PackageJsonSchema = v.looseObject({
  name: Text,
  main: Text,
  packageManager: Text,
  scripts: Texts,
  dependencies: Texts,
  devDependencies: Texts,
});
const Globs = v.array(v.string());
const Listed = v.fallback(v.union([Globs, v.object({ packages: Globs })]), []);

export interface NodePackage {
  dir: string;
  name: string;
  scripts: Readonly<Record<string, string>>;
  /** The version ranges of its dependencies, those for development too. */
  needs: ReadonlyMap<string, string>;
  manifest: v.InferOutput<typeof PackageJsonSchema>;
}

/** A package.json that is absent or broken reads as an empty one. */
export async function readPackage(project: ProjectFiles, dir: string): Promise<NodePackage> {
  const parsed = parseJsonAs(PackageJsonSchema, await project.read(path.join(dir, 'package.json')));
  const manifest = parsed ?? v.parse(PackageJsonSchema, {});
  const { name, scripts, dependencies, devDependencies } = manifest;
  const needs = new Map(Object.entries({ ...dependencies, ...devDependencies }));
  return { dir, name, scripts, needs, manifest };
}

/** The folders of the members, where `top` declares a workspace. */
export async function memberFolders(project: ProjectFiles, top: NodePackage): Promise<string[]> {
  const { dir, manifest } = top;
  const pnpm = parseDocument((await project.read(path.join(dir, 'pnpm-workspace.yaml'))) ?? '');
  const globs = [manifest['workspaces'], pnpm.errors.length > 0 ? [] : pnpm.toJS()]
    .map((each) => v.parse(Listed, each))
    .flatMap((listed) => (Array.isArray(listed) ? listed : listed.packages))
    .map((glob) => glob.replace(/\/$/, ''))
    .filter((glob) => glob !== '' && glob !== '!');
  if (globs.length === 0) return [];
  const ignore = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const isMember = picomatch(
    globs.filter((glob) => !glob.startsWith('!')),
    { ignore },
  );
  return project.files
    .filter((file) => file.endsWith('/package.json') && holds(dir, file))
    .map(folderOf)
    .filter((folder) => folder !== dir && isMember(relativePath(dir, folder)));
}
