import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { unlessAbsent, type GitFolder } from './git-folder.js';

/** Keeps the copy of a long history small. */
const MAX_COMMITS = 1000;

/** Fills the empty bare repository `target` with `commit`, as its HEAD, and the latest history before it. */
export async function copyPast(
  { git, dir }: GitFolder,
  target: string,
  { commit, isPartial }: { commit: string; isPartial: boolean },
): Promise<void> {
  // A partial clone lacks the files of earlier commits.
  const limit = `--max-count=${isPartial ? 1 : MAX_COMMITS}`;
  const rows = (await git.text(['rev-list', '--parents', limit, commit, '--'])).split('\n');
  const parentsOf = new Map(
    rows.map((row) => row.split(' ')).map(([id = '', ...parents]) => [id, parents]),
  );
  const list = ['rev-list', '--objects', '--no-walk', '--stdin'];
  const objects = await git.bytes(list, lines([...parentsOf.keys()]));
  await git.bytes(['pack-objects', '--quiet', path.join(target, 'objects/pack/pack')], objects);

  const wasShallow = await readFile(path.join(dir, 'shallow'), 'utf8').catch(unlessAbsent);
  const cut = new Set(wasShallow?.split('\n'));
  const shallow = [...parentsOf].flatMap(([id, parents]) =>
    cut.has(id) || parents.some((parent) => !parentsOf.has(parent)) ? id : [],
  );
  if (shallow.length > 0) await writeFile(path.join(target, 'shallow'), lines(shallow));
  await writeFile(path.join(target, 'HEAD'), lines([commit]));
}

function lines(ids: string[]): string {
  return `${ids.join('\n')}\n`;
}
