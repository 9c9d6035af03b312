import { execFile } from 'node:child_process';
import { rm } from 'node:fs/promises';

const FILES_FOR_EACH_REMOVER = 2500;
const MAX_REMOVERS = 8;

export async function removeFolder(dir: string): Promise<void> {
  const remove = (): Promise<void> => rm(dir, { recursive: true, force: true, maxRetries: 3 });
  await remove().catch(async () => {
    // Tools such as Go leave read-only folders behind.
    await tryToRun('chmod', ['-R', 'u+rwX', dir]);
    await remove();
  });
}

/**
 * Node's own removal starts on every file at once, which is slow and fills the memory. Where the
 * disk is told of each freed block, `rm` mostly waits, so several share the tree: each passes over
 * what another has taken.
 */
export async function removeLargeFolder(dir: string, files: number): Promise<void> {
  const length = Math.min(1 + Math.floor(files / FILES_FOR_EACH_REMOVER), MAX_REMOVERS);
  await Promise.all(Array.from({ length }, () => tryToRun('rm', ['-rf', '--', dir])));
  await removeFolder(dir);
}

function tryToRun(program: string, args: string[]): Promise<unknown> {
  return new Promise((ended) => execFile(program, args, { env: {}, maxBuffer: Infinity }, ended));
}
