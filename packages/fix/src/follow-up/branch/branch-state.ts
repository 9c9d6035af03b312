import type { Note } from '@bugbot/notes-store';
import type { Commit } from '@bugbot/workspace/internal';
import type { NotedVerdict } from '../../issues/verdict.js';
import type { BranchEdit } from './branch-edit.js';
import type { Delta } from './lay.js';
import type { PeoplesText } from './peoples-text.js';

/** An issue's note, as the head has it. */
export interface BranchNote {
  path: string;
  /** Null where a person has deleted the file. The other fields are then of its last version. */
  text: string | null;
  note: Note;
  /** Null where the front matter lacks something that a verdict needs. */
  verdict: NotedVerdict | null;
  peoplesText: PeoplesText;
}

/** A fix or a deferral. */
export interface BranchEntry {
  shortIds: string[];
  /** A commit subject in the project's own format. */
  subject: string | null;
  /** Of its first commit. Null once it has been changed. */
  message: string | null;
  /** What its commits changed apart from notes, oldest first. None for a deferral. */
  deltas: Delta[];
  /** The files in which a person's amendment cannot be told from the fix. */
  amended: string[];
}

/** A commit to be made. `tree` is the code after it. */
export interface Step extends Pick<BranchEntry, 'shortIds' | 'subject' | 'message'> {
  kind: 'fix' | 'note' | 'drop' | 'merge';
  tree: string;
  /** The second parent of a merge. */
  merged: string | null;
}

/** In all its trees, the notes of the pull request are as the base has them. */
export interface BranchState {
  head: string;
  /** What `head` last took from the base branch. */
  headBase: string;
  baseTip: string;
  base: string;
  tree: string;
  entries: BranchEntry[];
  /** By short id. An entry that is taken out keeps its note here. */
  notes: ReadonlyMap<string, BranchNote>;
  peoplesCommits: string[];
  /** What those changed, apart from merges and the fixes that they hold. An amended file counts whole. */
  peoplesDeltas: Delta[];
  peoplesMerges: Pick<Commit, 'id' | 'parents'>[];
  /** The issues that a merge of `head` resolves, by its commit messages. */
  linked: string[];
  /** The commits to add to `head`. Null where the branch is written anew, a commit for each entry. */
  steps: Step[] | null;
  edits: BranchEdit[];
}

export function isFix({ deltas }: BranchEntry): boolean {
  return deltas.length > 0;
}
