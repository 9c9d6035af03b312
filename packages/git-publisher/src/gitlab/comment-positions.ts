import { createHash } from 'node:crypto';
import * as v from 'valibot';
import type { InlineComment } from '../pull-request-review.js';
import { diffRows, type DiffRow } from './diff-rows.js';
import type { GitLabApi } from './gitlab-api.js';
import { readMergeRequest } from './merge-request.js';

/** GitLab works out a merge request's diff in the background. */
const DIFF_PAUSES_MS = [500, 2000, 4500];
/** GitLab gives no more, and some servers, such as 17.9, answer 500 if asked to. */
const FILES_PER_PAGE = 30;

/** `diff` is empty for a file that is past GitLab's limits. */
const FileSchema = v.object({
  old_path: v.string(),
  new_path: v.string(),
  diff: v.nullish(v.string(), ''),
});

/**
 * Each comment's `position` in GitLab's diff of `commit`. It is null where no one hunk holds the
 * lines, and for all of them where the merge request has gone on to another commit.
 */
export async function commentPositions(
  api: GitLabApi,
  number: number,
  commit: string,
  comments: readonly InlineComment[],
): Promise<(object | null)[]> {
  const refs = await diffRefsOf(api, number);
  const files = refs?.head_sha === commit ? await changedFiles(api, number, comments) : [];
  // The listing is of the newest diff, which a push may have replaced meanwhile.
  const isCurrent = (await readMergeRequest(api, number)).diff_refs?.head_sha === commit;
  return comments.map(({ path, line, startLine }) => {
    const file = files.find(({ new_path: newPath }) => newPath === path);
    const rows = diffRows(file?.diff ?? '').filter(({ sign }) => sign !== '-');
    const [first, last] = [startLine ?? line, line].map((wanted) =>
      rows.find(({ newLine }) => newLine === wanted),
    );
    if (!isCurrent || !file || !last || first?.header !== last.header) return null;
    return {
      ...{ ...refs, position_type: 'text', old_path: file.old_path, new_path: path },
      ...linesOf(last),
      ...(first !== last && {
        line_range: { start: rangeEnd(path, first), end: rangeEnd(path, last) },
      }),
    };
  });
}

async function diffRefsOf(api: GitLabApi, number: number) {
  for (const pause of DIFF_PAUSES_MS) {
    const { diff_refs: refs } = await readMergeRequest(api, number);
    if (refs?.head_sha) return refs;
    await api.pause(pause);
  }
  return (await readMergeRequest(api, number)).diff_refs;
}

async function changedFiles(api: GitLabApi, number: number, comments: readonly InlineComment[]) {
  const wanted = new Set(comments.map(({ path }) => path));
  const files: v.InferOutput<typeof FileSchema>[] = [];
  const pages = api.pages(
    `read the diff of merge request !${number}`,
    FileSchema,
    (rest, project, paging) =>
      rest.MergeRequests.allDiffs(project, number, { ...paging, perPage: FILES_PER_PAGE }),
  );
  for await (const page of pages) {
    files.push(...page.filter((file) => file.diff !== '' && wanted.delete(file.new_path)));
    if (wanted.size === 0) break;
  }
  return files;
}

/** An unchanged line needs its number on both sides, and an added one must have only the new. */
function linesOf({ sign, oldLine, newLine }: DiffRow) {
  return { new_line: newLine, ...(sign === ' ' && { old_line: oldLine }) };
}

/** Many servers refuse line numbers here: their API makes strings of them, and then wants integers. */
function rangeEnd(path: string, row: DiffRow) {
  const file = createHash('sha1').update(path).digest('hex');
  const type = row.sign === '+' ? 'new' : 'old';
  return { line_code: `${file}_${row.oldLine}_${row.newLine}`, type };
}
