import path from 'node:path';
import * as v from 'valibot';
import type { ProjectFiles } from '../../project-files.js';

export const NODE_LOCKFILES = [
  'pnpm-lock.yaml',
  'yarn.lock',
  'npm-shrinkwrap.json',
  'package-lock.json',
];

const Text = v.fallback(v.string(), '');
const Texts = v.fallback(v.record(v.string(), v.string()), {});
const PackageSchema = v.object({
  name: Text,
  main: Text,
  packageManager: Text,
  exports: v.optional(v.unknown()),
  workspaces: v.optional(v.unknown()),
  scripts: Texts,
  dependencies: Texts,
  devDependencies: Texts,
});

export type NodePackage = v.InferOutput<typeof PackageSchema> & { dir: string; needs: string[] };

/** A package.json that is absent or broken reads as an empty one. */
export async function readPackage(read: ProjectFiles['read'], dir: string): Promise<NodePackage> {
  const text = await read(path.join(dir, 'package.json'));
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), PackageSchema), text);
  const manifest = parsed.success ? parsed.output : v.parse(PackageSchema, {});
  return {
    ...manifest,
    dir,
    needs: Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }),
  };
}
