import type { Patch } from '@bugbot/core';
import { splitInlineTests, splitPatch, textAfter } from '@bugbot/proof/internal';
import type { Repository } from '@bugbot/workspace';
import type { Commit } from '@bugbot/workspace/internal';
import { isProductCode, isTestCode, mayHoldTests } from './candidate.js';

/** A commit's changes, with its tests told from the rest. */
export interface TeamFix {
  commit: string;
  parent: string;
  patch: Patch;
  /** The changes to product code alone. */
  code: Patch;
  testSide: Patch;
  testFiles: string[];
}

export async function readTeamFix(repository: Repository, commit: Commit): Promise<TeamFix> {
  const parent = commit.parents[0] ?? commit.id;
  const patch = await repository.patch(parent, commit.id);
  const old = new Set(await repository.files(parent));
  const byFile = splitPatch(patch, {
    named: patch.map(({ path }) => path).filter(isTestCode),
    existed: (file) => old.has(file),
    crashFiles: new Set(),
    canRun: () => false,
  });
  const mixed = byFile.product
    .filter(({ path, action }) => action === 'write' && mayHoldTests(path))
    .map(async (change) => ({
      path: change.path,
      before: await repository.readText(parent, change.path),
      after: textAfter(change),
    }));
  const { product, testSide, testFiles } = await splitInlineTests(byFile, await Promise.all(mixed));
  const code = product.filter(({ path }) => isProductCode(path));
  return { commit: commit.id, parent, patch, code, testSide, testFiles };
}
