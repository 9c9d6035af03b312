import { BugbotError } from '@bugbot/core';

export interface PullRequest {
  number: number;
  url: string;
}

export interface NewPullRequest {
  branch: string;
  base: string;
  /** Cut to the host's limit. */
  title: string;
  /** Over the host's limit it is refused: a blind cut could undo its escaping. */
  body: string;
  draft: boolean;
}

export interface PullDetails extends PullRequest {
  title: string;
  body: string;
  state: 'open' | 'closed';
  draft: boolean;
  baseBranch: string;
  headCommit: string;
  /** The base's tip when the host last looked. It may be long out of date. */
  baseCommit: string;
}

/** A reviewer is `name`, `@name` or `org/team`. */
export interface Additions {
  labels: readonly string[];
  reviewers: readonly string[];
}

export function checkBodyLength(
  { branch, body }: Pick<NewPullRequest, 'branch' | 'body'>,
  { hostName, maxBodyLength }: { hostName: string; maxBodyLength: number },
): void {
  if (body.length <= maxBodyLength) return;
  throw new BugbotError(
    'setup',
    `The pull request for ${branch} has a body of ${body.length} characters, and ${hostName} takes ${maxBodyLength}. Shorten it.`,
  );
}
