import { BugbotError } from '@bugbot/core';

export interface Annotation {
  path: string;
  line: number;
  endLine: number;
  level: 'failure' | 'warning' | 'notice';
  title: string;
  message: string;
}

/** A job's result, shown on a commit. */
export interface Check {
  name: string;
  commit: string;
  /** Null while it is in progress. */
  conclusion: 'success' | 'neutral' | 'failure' | 'cancelled' | null;
  title: string;
  summary: string;
  /** A later write by the same writer adds only those past the ones that it has sent. */
  annotations: readonly Annotation[];
  /** People must get to read the summary, and nothing else on the host shows it. */
  hasNews?: boolean;
  /** A UUID for a job that writes through several clients. By default each client has its own. */
  writer?: string;
  /** Concludes what was left unfinished, and adds no run. */
  onlyUnfinished?: boolean;
}

export class CommitNotPushed extends BugbotError {}
