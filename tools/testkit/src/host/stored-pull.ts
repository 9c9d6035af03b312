// What both hosts keep of a pull request. It has GitHub's words.

/** `squash` makes no merge commit, and neither does `fast-forward`. */
export type MergeMethod = 'merge' | 'squash' | 'fast-forward';

/** With the field names of GitLab's API. */
export interface StoredPosition {
  base_sha: string;
  start_sha: string;
  head_sha: string;
  old_path: string;
  new_path: string;
  old_line: number | null;
  new_line: number | null;
  line_range?: unknown;
}

export interface StoredRemark {
  id: number;
  kind: 'comment' | 'review' | 'review-comment';
  author: string;
  association: string;
  text: string;
  date: Date;
  /** Of a review or a review comment. */
  commit?: string;
  /** Of a review. By default `COMMENTED`. */
  state?: 'APPROVED' | 'CHANGES_REQUESTED' | 'COMMENTED' | 'DISMISSED' | 'PENDING';
  /** By REST's names, such as `eyes`. */
  reactions?: string[];
  /** This and the rest are a review comment's. */
  path?: string;
  line?: number;
  startLine?: number | null;
  /** Its line has since been edited. */
  isOutdated?: boolean;
  diffHunk?: string;
  reviewId?: number;
  replyTo?: number;
  isResolved?: boolean;
  /** By default the repository's owner. */
  resolvedBy?: string;
  /** This and the rest are GitLab's. A comment that was started as a thread can be resolved. */
  isThread?: boolean;
  /** Written by GitLab in the author's name, such as "added 1 commit". */
  isSystem?: boolean;
  /** Only members can read it. */
  isInternal?: boolean;
  position?: StoredPosition;
}

export interface StoredPull {
  number: number;
  url: string;
  title: string;
  body: string;
  branch: string;
  base: string;
  draft: boolean;
  state: 'open' | 'closed';
  /** A name that ends in `[bot]` is a bot's. */
  author: string;
  association: string;
  /** Whether `branch` is in a fork, which may have been deleted since. */
  fork: boolean | 'deleted';
  labels: string[];
  /** A team is `acme/slug`. */
  reviewers: string[];
  /** What it once had, which only its events still show. */
  former: { labels: string[]; reviewers: string[] };
  remarks: StoredRemark[];
  /** The branch's tip when the pull request was opened or closed. */
  headCommit: string;
  /** What the base branch pointed to after the merge. */
  mergeCommit: string | null;
  merged?: { method: MergeMethod; baseBefore: string };
  createdAt: Date;
  updatedAt: Date;
  closedAt: Date | null;
}

/** The fields of a reply in the thread of this review comment. */
export function replyTo(comment: StoredRemark): Partial<StoredRemark> {
  const { kind, commit, path, line, isOutdated, diffHunk } = comment;
  return { kind, commit, path, line, isOutdated, diffHunk, replyTo: comment.replyTo ?? comment.id };
}
