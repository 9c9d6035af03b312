/** An event that may start a review. */
export interface ReviewTrigger {
  number: number;
  /** Who must be able to write. Null for a push to the repository itself, which shows that. */
  actor: string | null;
  /** The text of the comment, if it is one. */
  comment: string | null;
}

/** Its lines are those of the new file. */
export interface InlineComment {
  path: string;
  line: number;
  startLine: number | null;
  body: string;
}

export interface PostedComment extends Omit<InlineComment, 'line'> {
  /** A later comment has a higher one. */
  id: number;
  /** The host keeps it up to date. Null once the line has been edited. */
  line: number | null;
  /** The commit that it was posted on. */
  commit: string | null;
  hasReplies: boolean;
}

export interface NewReview {
  commit: string;
  /** A host that has no review around its comments leaves it out. */
  body: string;
  comments: readonly InlineComment[];
}

/** Our side of a pull request's conversation. It reads only what this token's identity wrote. */
export interface PullRequestReview {
  isHead(commit: string): Promise<boolean>;
  /** The body of our comment that starts with `marker`. */
  summary(marker: string): Promise<string | null>;
  /** Where `text` does not start with `marker`, that is put before it. */
  ensureSummary(marker: string, text: string): Promise<void>;
  /** Deletes our comments that start with `marker`, but for the oldest. */
  keepOneSummary(marker: string): Promise<unknown>;
  /** Gives the indexes of the comments whose lines the host refused. The others are posted. */
  post(review: NewReview): Promise<number[]>;
  /** Our inline comments that start a thread. */
  ownComments(): Promise<PostedComment[]>;
  /** An inline comment that was deleted meanwhile stays deleted. */
  editComment(id: number, body: string): Promise<void>;
  deleteComment(id: number): Promise<void>;
  /** The first comments of the threads that someone who may write has resolved. A failure is a warning, and gives none. */
  resolvedComments(): Promise<Set<number>>;
  /** Resolves the threads that these comments start. A failure is a warning. */
  resolveThreads(commentIds: Iterable<number>): Promise<void>;
}
