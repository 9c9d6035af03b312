import { existsSync } from 'node:fs';
import path from 'node:path';
import { holds } from '../folders.js';
import { matchesBase, type DependencyPlan, type Sources } from '../set-up/dependency-plan.js';

/** Borrows the user's `vendor` folder, where it was installed for the base commit. */
export async function vendorPlan(
  sources: Sources,
  dir: string,
  manifest: string,
  lockfile: string,
): Promise<DependencyPlan> {
  const [vendor, lock] = [path.join(dir, 'vendor'), path.join(dir, lockfile)];
  const isUsable =
    existsSync(path.join(sources.root, vendor)) &&
    !sources.project.files.some((file) => holds(vendor, file)) &&
    (await matchesBase(sources, [sources.tracked.has(lock) ? lock : path.join(dir, manifest)]));
  return { borrowed: isUsable ? [vendor] : [], steps: [] };
}
