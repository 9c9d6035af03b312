import type { Assignee, Patch } from '@bugbot/core/internal';

/** A branch and its pull request, as finished text. */
export interface Proposal {
  base: { commit: string; branch: string | null };
  branch: string;
  /** Each patch holds whole files, to be written on top of the commit before. */
  commits: { message: string; patch: Patch }[];
  /** Of the commits. It is the run's, so that a repeat makes the same ones. */
  date: Date;
  title: string;
  body: string;
  draft: boolean;
}

export interface PullRequestLink {
  number: number;
  url: string;
}

export interface Publication {
  branch: string;
  /** One id for each of the proposal's commits. */
  commits: string[];
  pullRequest: PullRequestLink | null;
}

/** Where finished work goes: the repository's host, a local branch, or a place of your own. */
export interface Publisher {
  publish(proposal: Proposal): Promise<Publication>;
  /** Opens the pull request for a branch that an earlier run pushed. */
  adopt?(proposal: Omit<Proposal, 'commits' | 'date'>): Promise<PullRequestLink>;
  /** Does what follows the opening of a pull request. Later runs call it again, in case it failed. */
  complete?(pullRequest: PullRequestLink): Promise<void>;
  /** Asks the assignee of one of its issues. It can be called again for the same one. */
  askForReview?(pullRequest: PullRequestLink, assignee: Assignee): Promise<void>;
  /** Closes a pull request that doubles an earlier one, and replaces its body. `commit` is its head. */
  withdraw?(pull: { number: number; branch: string; commit: string; body: string }): Promise<void>;
}
