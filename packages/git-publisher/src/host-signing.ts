import type { Patch } from '@bugbot/core';

/** A commit for the host to write. Every id in it is one that the host has. */
export interface CommitToSign {
  message: string;
  parents: string[];
  /** The tree that `patch` is written on. */
  baseTree: string;
  patch: Patch;
  /** The commit of each submodule in `patch`. */
  submodules: { path: string; commit: string }[];
  /** What must come of it. */
  tree: string;
}

/** Commits that the host writes itself, so that they bear its signature. */
export interface HostSigning {
  /** Whether a rule of one of the branches asks for signatures. Rules that cannot be read ask for none. */
  isRequired(branches: string[]): Promise<boolean>;
  /** The new commit, which is on no branch. Null, with a warning, where the host does not sign for this token. */
  createCommit(commit: CommitToSign): Promise<string | null>;
  /** Throws `HeadMoved` where the branch exists, and is elsewhere. */
  createBranch(branch: string, commit: string): Promise<void>;
}
