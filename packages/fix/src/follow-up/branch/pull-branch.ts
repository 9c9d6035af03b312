import { BugbotError, type Patch } from '@bugbot/core';
import type { Repository } from '@bugbot/workspace';
import type { NotedVerdict } from '../../issues/verdict.js';
import { branchCommits, type BranchCommits } from './branch-commits.js';
import type { BranchEdit } from './branch-edit.js';
import { isFix, type BranchEntry, type BranchState, type Step } from './branch-state.js';
import { lay } from './lay.js';
import { overwrittenFiles } from './overwritten.js';
import { readBranch } from './read-branch.js';
import { issuesTouching, restack, takeOut } from './take-out.js';

/** A fix as one patch on all else that the branch holds. */
export interface Lifted {
  /** All issues of its commit, and those of the fixes that build on its lines. */
  shortIds: string[];
  /** The tree without it. */
  under: string;
  /** Makes the branch's tree from `under`. */
  patch: Patch;
  /** The files in which `patch` holds a person's changes too, since they share its lines. */
  entangled: string[];
}

/** The files in which a person's work would be lost. */
export interface Blocked {
  blockedBy: string[];
}

/** Why a patch on the tree `under` may not be taken, or null. */
type CheckPatch = (under: string, patch: Patch, shortIds: string[]) => Promise<string | null>;

/**
 * The fixes and deferrals of a pull request's branch. It never changes: each edit gives a new one.
 * While every commit is bugbot's, edits rewrite the branch. Otherwise they add commits on top.
 */
export class PullBranch {
  readonly #repository: Repository;
  readonly #state: BranchState;

  private constructor(repository: Repository, state: BranchState) {
    this.#repository = repository;
    this.#state = state;
  }

  /** The history of both commits must be there, down to the commit that they share. */
  static async read(
    repository: Repository,
    tips: { head: string; baseTip: string },
  ): Promise<PullBranch> {
    return new PullBranch(repository, await readBranch(repository, tips));
  }

  /** The newest commit of the base branch that it holds. */
  get base(): string {
    return this.#state.base;
  }

  /** All its code, people's too, without the notes of its issues. */
  get tree(): string {
    return this.#state.tree;
  }

  /** In the order of their commits. */
  get fixes(): Pick<BranchEntry, 'shortIds' | 'subject'>[] {
    return this.#state.entries.filter(isFix);
  }

  get deferred(): string[] {
    return issuesOf(this.#state.entries.filter((entry) => !isFix(entry)));
  }

  /** Fixed or deferred. */
  get shortIds(): string[] {
    return issuesOf(this.#state.entries);
  }

  /** By short id, as they were read: also of an issue that has been taken out since. */
  get notes(): BranchState['notes'] {
    return this.#state.notes;
  }

  /** The ids of the commits that a person made, amended, rebased or merged. */
  get peoplesCommits(): readonly string[] {
    return this.#state.peoplesCommits;
  }

  get hasPeoplesCommits(): boolean {
    return this.peoplesCommits.length > 0;
  }

  /** Whether it has no issue left. A person's commits may still be on it. */
  get isEmpty(): boolean {
    return this.#state.entries.length === 0;
  }

  /** The issues that are no longer fixed, but that a kept commit message resolves on a merge. */
  get stillResolved(): string[] {
    const { steps, linked, notes } = this.#state;
    const fixed = issuesOf(this.fixes);
    return steps ? linked.filter((one) => notes.has(one) && !fixed.includes(one)) : [];
  }

  /** What has been done to it since it was read. */
  get edits(): BranchEdit[] {
    return this.#state.edits;
  }

  /** For a deferred or new issue, the patch is empty. */
  async lift(shortIds: readonly string[]): Promise<Lifted> {
    const { tree: under, gone, entangled } = await takeOut(this.#repository, this.#state, shortIds);
    const all = [...new Set([...issuesOf(gone), ...shortIds])];
    return {
      shortIds: all,
      under,
      patch: await this.#repository.patch(under, this.tree),
      entangled,
    };
  }

  /** With `patch` in the place of the one that `lift` gives. A null subject keeps the old one. */
  async with(shortIds: string[], patch: Patch, subject: string | null): Promise<PullBranch> {
    const repository = this.#repository;
    const { entries, steps, base } = this.#state;
    const { tree: under, kept, gone } = await takeOut(repository, this.#state, shortIds);
    const tree = await repository.write(under, patch);
    const edit: BranchEdit = { kind: 'with', shortIds, patch, subject };
    const old = gone.filter(isFix);
    const fix: BranchEntry = {
      shortIds: [...new Set([...issuesOf(old), ...shortIds])],
      subject: subject ?? old[0]?.subject ?? null,
      message: null,
      deltas: [{ from: under, to: tree }],
      amended: [],
    };
    const at = entries.findIndex((entry) => old.includes(entry));
    const inPlace = kept.toSpliced(at < 0 ? kept.findLastIndex(isFix) + 1 : at, 0, fix);
    if (steps) {
      const deltas = [...old.flatMap((one) => one.deltas), { from: this.tree, to: tree }];
      const whole = { ...fix, deltas, amended: old.flatMap(({ amended }) => amended) };
      const revised = inPlace.map((entry) => (entry === fix ? whole : entry));
      return this.#next(edit, { tree, entries: revised }, [{ ...fix, kind: 'fix', tree }]);
    }
    const laid = await restack(repository, base, inPlace, { mayTouch: true });
    const fits = laid.gone.length === 0 && laid.tree === tree;
    return this.#next(edit, { tree, entries: fits ? laid.kept : [...kept, fix] });
  }

  /** The files in which `tree` lacks a line that a person may have written, and that the branch has. */
  overwrittenBy(tree: string): Promise<string[]> {
    const change = { from: this.tree, to: tree };
    return overwrittenFiles(this.#repository, this.#state, change);
  }

  /**
   * A note that a person deleted stays so while its last version still describes the fix. The
   * description is written from that version.
   */
  leavesNoteDeleted(verdict: NotedVerdict): boolean {
    const { shortId } = verdict;
    const old = this.notes.get(shortId);
    if (old?.text !== null || old.verdict?.outcome !== 'fixed' || verdict.outcome !== 'fixed')
      return false;
    const isChanged = this.#state.steps?.some(({ shortIds }) => shortIds.includes(shortId));
    return !isChanged && old.verdict.proof.evidence === verdict.proof.evidence;
  }

  /** With a note for an issue that it does not fix, or with that note written anew. */
  withDeferral(shortId: string): PullBranch {
    if (this.deferred.includes(shortId)) return this.#next({ kind: 'deferral', shortId }, {});
    if (this.shortIds.includes(shortId)) return this;
    const entry = { shortIds: [shortId], subject: null, message: null, deltas: [], amended: [] };
    return this.#next({ kind: 'deferral', shortId }, { entries: [...this.#state.entries, entry] });
  }

  /** Without all the issues that `lift` names. */
  async without(shortIds: string[]): Promise<PullBranch | Blocked> {
    const { tree, kept, gone, entangled } = await takeOut(this.#repository, this.#state, shortIds);
    if (entangled.length > 0) return { blockedBy: entangled };
    if (gone.length === 0) return this;
    const step = { kind: 'drop', shortIds: issuesOf(gone), tree } as const;
    return this.#next({ kind: 'without', shortIds }, { tree, entries: kept }, [step]);
  }

  /** On the tip of the base branch, without the fixes that conflict with it. */
  async rebased(): Promise<PullBranch | Blocked> {
    const base = this.#state.baseTip;
    if (base === this.base) return this;
    const repository = this.#repository;
    const edit: BranchEdit = { kind: 'rebased' };
    const asGitDoes = { mayTouch: false };
    if (!this.#state.steps) {
      const { tree, kept } = await restack(repository, base, this.#state.entries, asGitDoes);
      return this.#next(edit, { base, tree, entries: kept });
    }

    const merge = (to: string) => lay(repository, base, { from: this.base, to }, asGitDoes);
    const { conflicts } = await merge(this.tree);
    const shortIds = await issuesTouching(repository, this.#state.entries, conflicts);
    const rest = await takeOut(repository, this.#state, shortIds);
    if (rest.entangled.length > 0) return { blockedBy: rest.entangled };
    const { tree, conflicts: blockedBy } = await merge(rest.tree);
    if (blockedBy.length > 0) return { blockedBy };
    return this.#next(edit, { base, tree, entries: rest.kept }, [
      ...(shortIds.length > 0 ? [{ kind: 'drop', shortIds, tree: rest.tree } as const] : []),
      { kind: 'merge', shortIds: [], tree, merged: base },
    ]);
  }

  /** Does again what another stage did. Throws where `check` refuses a patch, or an edit does not fit. */
  async replay([edit, ...later]: readonly BranchEdit[], check: CheckPatch): Promise<PullBranch> {
    if (!edit) return this;
    const next = await this.#redo(edit, check);
    if (next instanceof PullBranch) return next.replay(later, check);
    const files = next.blockedBy.join(', ');
    throw new BugbotError('provider', `The revision would undo a person's changes in ${files}.`);
  }

  /** The commits that make it. An issue with none of `notes` keeps the note that it has. */
  commits(notes: Patch): Promise<BranchCommits> {
    return branchCommits(this.#repository, this.#state, notes);
  }

  async #redo(edit: BranchEdit, check: CheckPatch): Promise<PullBranch | Blocked> {
    if (edit.kind === 'rebased') return this.rebased();
    if (edit.kind === 'without') return this.without(edit.shortIds);
    if (edit.kind === 'deferral') return this.withDeferral(edit.shortId);
    const { under, shortIds } = await this.lift(edit.shortIds);
    const refusal = await check(under, edit.patch, shortIds);
    if (refusal) throw new BugbotError('provider', refusal);
    return this.with(edit.shortIds, edit.patch, edit.subject);
  }

  #next(
    edit: BranchEdit,
    changed: Partial<BranchState>,
    added: (Pick<Step, 'kind' | 'shortIds' | 'tree'> & Partial<Step>)[] = [],
  ): PullBranch {
    const { steps, edits } = this.#state;
    const more = added.map((step) => ({ subject: null, message: null, merged: null, ...step }));
    return new PullBranch(this.#repository, {
      ...this.#state,
      ...changed,
      steps: steps && [...steps, ...more],
      edits: [...edits, edit],
    });
  }
}

function issuesOf(entries: Pick<BranchEntry, 'shortIds'>[]): string[] {
  return entries.flatMap(({ shortIds }) => shortIds);
}
