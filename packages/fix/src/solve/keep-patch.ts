import type { Patch } from '@bugbot/core';
import type { FixContext } from '../stages/fix-context.js';

/** Saves a patch on `base` as a diff in `out`, whether or not it was accepted. */
export async function keepPatch(
  { repository, out }: FixContext,
  base: string,
  name: string,
  patch: Patch,
): Promise<{ patchFile: string | null; diff: string | null }> {
  // Git will not hold some of the patches that the policy refuses.
  const tree = patch.length > 0 && (await repository.write(base, patch).catch(() => null));
  if (!tree) return { patchFile: null, diff: null };
  const patchFile = `patches/${name}.patch`;
  const diff = await repository.diff(base, tree);
  await out.write(patchFile, diff);
  return { patchFile, diff };
}
