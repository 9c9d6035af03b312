// What the stand-in keeps.
import { generateKeyPairSync } from 'node:crypto';

export interface StoredApp {
  id: string;
  /** PKCS#1, as GitHub hands it out. */
  privateKey: string;
}

export interface MintedToken {
  token: string;
  /** By the API's names, such as `pull_requests`. */
  permissions: Record<string, unknown>;
  /** Their names or ids, as they were asked for. */
  repositories: unknown;
}

export interface StoredCheck {
  id: number;
  name: string;
  commit: string;
  /** The slug of the App that made it. */
  app: string;
  externalId: unknown;
  status: string;
  conclusion: string | null;
  title: string;
  summary: string;
  /** With the API's field names. */
  annotations: Record<string, unknown>[];
  /** Of a workflow's job. A null log has expired. */
  job?: { id: number; runId: number; log: string | null };
}

export interface StoredRun {
  /** Also that of its check suite. */
  id: number;
  name: string;
  commit: string;
  event: string;
  /** Of its workflow file. */
  path?: string;
  status: string;
  conclusion: string | null;
}

export interface StoredStatus {
  commit: string;
  context: string;
  state: 'error' | 'failure' | 'pending' | 'success';
  description?: string;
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
  mergeCommit: string | null;
  createdAt: Date;
  updatedAt: Date;
  closedAt: Date | null;
}

export function createApp(): StoredApp {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  return { id: '4242', privateKey: privateKey.export({ type: 'pkcs1', format: 'pem' }).toString() };
}

/** The fields of a reply in the thread of this review comment. */
export function replyTo(comment: StoredRemark): Partial<StoredRemark> {
  const { kind, commit, path, line, isOutdated, diffHunk } = comment;
  return { kind, commit, path, line, isOutdated, diffHunk, replyTo: comment.replyTo ?? comment.id };
}
