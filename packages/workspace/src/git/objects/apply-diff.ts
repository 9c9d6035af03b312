import path from 'node:path';
import type { GitFolder } from '../git-folder.js';

/** The tree `base` with a unified diff. Null where the diff is malformed, or does not fit. */
export function applyDiff(folder: GitFolder, base: string, diff: string): Promise<string | null> {
  return folder.inTemporaryFolder(async (dir) => {
    const git = folder.git.with({ env: { GIT_INDEX_FILE: path.join(dir, 'index') } });
    await git.bytes(['read-tree', base]);
    const { exitCode } = await git.attempt(['apply', '--cached', '--whitespace=nowarn'], diff);
    return exitCode === 0 ? git.text(['write-tree']) : null;
  });
}
