import { tryGit } from '../host/read-git.js';
import type { StoredPosition, StoredPull, StoredRemark } from '../host/stored-pull.js';
import type { GitLabState } from './gitlab-state.js';

type DiffRefs = Pick<StoredPosition, 'base_sha' | 'start_sha' | 'head_sha'>;

interface ChangedFile {
  status: string;
  oldPath: string;
  newPath: string;
}

export function diffRefs(gitlab: GitLabState, pull: StoredPull): DiffRefs {
  const tips = gitlab.branchTips();
  const head = gitlab.headOf(pull, tips);
  const start = pull.merged?.baseBefore ?? tips.get(pull.base) ?? head;
  const base = tryGit(gitlab.remote, 'merge-base', start, head) ?? start;
  return { base_sha: base, start_sha: start, head_sha: head };
}

export function changedFiles({ remote }: GitLabState, from: string, to: string): ChangedFile[] {
  const listing = tryGit(remote, 'diff', '-M', '-z', '--name-status', from, to) ?? '';
  const rows = listing.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0|([A-Z])\0([^\0]+)\0/g);
  return Array.from(rows, ([, before, after, status = 'R', path = '']) => ({
    ...{ status, oldPath: before ?? path, newPath: after ?? path },
  }));
}

/** From the first hunk's header on. */
export function hunksOf(
  { remote }: GitLabState,
  [from, to]: [string, string],
  { oldPath, newPath }: ChangedFile,
  context = 3,
): string {
  const paths = [oldPath, newPath].map((path) => `:(literal)${path}`);
  const diff = remote.git('diff', '-M', `-U${context}`, from, to, '--', ...paths);
  const start = diff.indexOf('\n@@ ');
  return start < 0 ? '' : `${diff.slice(start + 1)}\n`;
}

/** Each line of both versions. GitLab unfolds the diff for a note that is far from a change. */
function linesOf(gitlab: GitLabState, commits: [string, string], file: ChangedFile) {
  let [before, after] = [0, 0];
  const rows = hunksOf(gitlab, commits, file, 1_000_000).split('\n').slice(1, -1);
  // A file that was only renamed has no hunk.
  if (rows.length === 0)
    rows.push(
      ...gitlab.remote
        .read(commits[1], file.newPath)
        .split('\n')
        .map(() => ' '),
    );
  return rows
    .filter((row) => !row.startsWith('\\'))
    .map((row) => ({
      old_line: row.startsWith('+') ? null : ++before,
      new_line: row.startsWith('-') ? null : ++after,
    }));
}

/** Whether both paths and both line numbers are those of one line of the diff. */
export function isInDiff(gitlab: GitLabState, position: StoredPosition): boolean {
  const commits: [string, string] = [position.base_sha, position.head_sha];
  const file = changedFiles(gitlab, ...commits).find(
    ({ oldPath, newPath }) => oldPath === position.old_path && newPath === position.new_path,
  );
  if (!file) return false;
  return linesOf(gitlab, commits, file).some(
    (line) => line.old_line === position.old_line && line.new_line === position.new_line,
  );
}

/** The position of a line of the head, or undefined where the diff lacks it. */
export function positionAt(gitlab: GitLabState, refs: DiffRefs, path: string, line: number) {
  const commits: [string, string] = [refs.base_sha, refs.head_sha];
  const file = changedFiles(gitlab, ...commits).find(({ newPath }) => newPath === path);
  const found = file && linesOf(gitlab, commits, file).find((one) => one.new_line === line);
  return found && { ...refs, old_path: file.oldPath, new_path: file.newPath, ...found };
}

/** After a push, a note moves with its line. If that was edited, it keeps its old position. */
export function followPushes(gitlab: GitLabState, pull: StoredPull): void {
  const placed = pull.remarks.filter(({ position, isOutdated }) => position && !isOutdated);
  if (placed.length === 0) return;
  const refs = diffRefs(gitlab, pull);
  for (const remark of placed) follow(gitlab, refs, remark);
}

function follow(gitlab: GitLabState, refs: DiffRefs, remark: StoredRemark): void {
  const { position } = remark;
  if (!position || position.head_sha === refs.head_sha) return;
  const commits: [string, string] = [position.head_sha, refs.head_sha];
  const file = changedFiles(gitlab, ...commits).find((one) => one.oldPath === position.new_path);
  const line = file
    ? linesOf(gitlab, commits, file).find((one) => one.old_line === position.new_line)?.new_line
    : position.new_line;
  const moved =
    position.new_line && line && positionAt(gitlab, refs, file?.newPath ?? position.new_path, line);
  Object.assign(
    remark,
    moved ? { position: moved, path: moved.new_path, line } : { isOutdated: true },
  );
}
