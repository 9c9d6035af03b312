import { BugbotError } from '@bugbot/core';
import * as v from 'valibot';
import type { PullDetails } from './pull-request.js';

export interface PullState extends PullDetails {
  branch: string;
  /** Null where the host has not found out yet, and for a closed pull request. */
  hasConflict: boolean | null;
}

/** Enough to react to a message and to answer it. */
export const MessageRefSchema = v.object({
  /** An id is unique only within its kind. */
  kind: v.picklist(['comment', 'review', 'inline']),
  id: v.number(),
  /** The id of the first comment of its thread. Null for a message that is in none. */
  threadId: v.nullable(v.number()),
});

export type MessageRef = v.InferOutput<typeof MessageRefSchema>;

/** What an inline thread is about. */
export const ThreadPlaceSchema = v.object({
  path: v.string(),
  /** Where the line has since been edited, the one that it was. Null for a whole file. */
  line: v.nullable(v.number()),
  /** The diff as the writer saw it, ending at that line. */
  diffHunk: v.string(),
});

type ThreadPlace = v.InferOutput<typeof ThreadPlaceSchema>;

export interface PullMessage extends MessageRef {
  /** Empty for a deleted account. */
  author: string;
  /**
   * Written under this token's name, or by the bot that opened the pull request. With a person's
   * token, so are that person's own words.
   */
  isOwn: boolean;
  isBot: boolean;
  /** Untrusted. Lines end in `\n`. A review's may be empty. */
  text: string;
  /** ISO 8601. */
  createdAt: string;
  url: string;
  /** A review that requests changes, unless it was dismissed or its author has since approved. */
  requestsChanges: boolean;
  /** The review that an inline comment came with. */
  reviewId: number | null;
  place: ThreadPlace | null;
  /** Of its thread. False where the host does not tell. */
  isResolved: boolean;
}

export interface FailedCheck {
  /** The same on every commit. It is untrusted text. */
  name: string;
  url: string | null;
  /** A `job` of the host's own CI has a log. A `run` failed with no job to blame. */
  source: 'check' | 'job' | 'status' | 'run';
  id: number;
  /** Of a job's annotations, where it has an id of its own. */
  checkId?: number;
  /** Untrusted and not redacted. It may be empty. */
  summary: string;
}

/** bugbot's own checks and runs are left out, as are runs that a comment or a review started. */
export interface CommitChecks {
  /** The latest try of each. */
  failed: FailedCheck[];
  /** The names of those that passed. */
  passed: string[];
  isRunning: boolean;
  /** Some runs start only when a person approves them. */
  awaitsApproval: boolean;
  /** Some check could not be read, or ended with no result. A permission that the token lacks is a warning. */
  isPartial: boolean;
}

/** All of it is untrusted and not redacted. What cannot be read is empty. */
export interface CheckOutput {
  summary: string;
  /** At most 50, failures first. */
  annotations: { path: string; line: number | null; message: string }[];
  /** Whole lines, at most 20,000 characters, up to the last error. Without colours or time stamps. */
  log: string;
}

export interface PullAnswer {
  /** A message in a thread is answered there. All else is answered in the conversation. */
  to: MessageRef | null;
  /** A hidden marker that tells this answer from all others. Where `body` lacks it, it is added. */
  key: string;
  body: string;
}

/** An answer's body with its key. Throws where that is over the host's limit. */
export function answerBody(
  { key, body: text }: Pick<PullAnswer, 'key' | 'body'>,
  number: number,
  { hostName, maxBodyLength }: { hostName: string; maxBodyLength: number },
): string {
  const body = text.includes(key) ? text : `${key}\n${text}`;
  if (body.length <= maxBodyLength) return body;
  throw new BugbotError(
    'setup',
    `An answer on pull request ${number} has ${body.length} characters, and ${hostName} takes ${maxBodyLength}. Shorten it.`,
  );
}

/** What is left out stays as it is. */
export interface PullChanges {
  /** Cut to the host's limit. */
  title?: string;
  /** Over the host's limit it is refused. */
  body?: string;
  draft?: boolean;
}

/** Looks after one pull request. Nothing is cached, and every write can be repeated. */
export interface PullFollowUp {
  /** Waits a few seconds at most for `hasConflict`. Throws where there is no such pull request. */
  state(): Promise<PullState>;
  /** Everybody's, oldest first, but for reviews not yet sent. `CodeHost.mayWrite` tells who is heard. */
  messages(): Promise<PullMessage[]>;
  /** Of any commit, such as the base's. */
  checks(commit: string): Promise<CommitChecks>;
  checkOutput(check: FailedCheck): Promise<CheckOutput>;

  /** Reacts with 👀. A token that may not, such as a reader's, does nothing and says nothing. */
  acknowledge(message: MessageRef): Promise<void>;
  /**
   * Posts it unless a comment of ours holds its key. Where the thread is gone, it goes to the
   * conversation.
   */
  ensureAnswer(answer: PullAnswer): Promise<void>;
  /** Writes only what differs. A draft state that cannot be changed is a warning. */
  update(changes: PullChanges): Promise<void>;
  /** Closes it, in one write with its new body. The branch stays. */
  close(body?: string): Promise<void>;
}
