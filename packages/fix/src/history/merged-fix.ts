import { memoize } from '@bugbot/core/internal';
import type { HostHistory } from '@bugbot/git-publisher/internal';
import { notePath, parseNote, type NoteRecord } from '@bugbot/notes-store/internal';
import type { Repository } from '@bugbot/workspace';
import { bisect } from '../bisect.js';
import { isIntact, isUndone, lacksTests } from './is-undone.js';
import type { KnownPull } from './pull-request-history.js';

export interface MergedFixParts {
  history: HostHistory | null;
  /** The base commit, where it is at hand. What it shows need not be asked of the host. */
  code: { repository: Repository; base: string } | null;
}

/** A fix that reached the base branch, as far as its pull request or its note says. */
export interface FixName {
  shortId: string;
  /** Its issue's project now. */
  project: string | undefined;
  /** When its run started. Null for another tool's pull request, of which nothing more is known. */
  run: string | null;
  pull: KnownPull | undefined;
}

interface FixNote {
  path: string;
  text: string;
  record: NoteRecord;
}

/** Follows one fix through the code. It reads files, so any way of merging and any clone will do. */
export class MergedFix {
  readonly #parts: MergedFixParts;
  readonly #name: FixName;
  /** A file may cost a request, and most are looked at several times. */
  readonly #reader = memoize((commit: string) =>
    memoize((path: string) => this.#read(commit, path)),
  );
  #note: Promise<FixNote | 'dropped' | null> | undefined;

  constructor(parts: MergedFixParts, name: FixName) {
    this.#parts = parts;
    this.#name = name;
  }

  /** Whether a person took it out before the merge, or reverted it after. */
  async isTakenOut(): Promise<boolean> {
    const note = await this.#findNote();
    if (!note) return (await this.#note) === 'dropped';
    const { code } = this.#parts;
    if (code && (await isIntact(note.record, this.#reader(code.base)))) return false;
    const tip = await this.#tip();
    if (!tip || (await isIntact(note.record, this.#reader(tip)))) return false;
    if (await this.#isUndoneAt(tip)) return true;
    if (await this.#isUndoneAt(this.#name.pull?.mergeCommit)) return true;
    // A later edit can hide a revert. The search takes many requests, so it needs this hint.
    if (!(await lacksTests(note.record, this.#reader(tip)))) return false;
    return this.#isUndoneAt((await this.#firstChange())?.id);
  }

  /** When a fix that is taken out was reverted. Null if that was before the merge, or is not known. */
  async revertedAt(): Promise<number | null> {
    if (await this.#isUndoneAt(this.#name.pull?.mergeCommit)) return null;
    const first = await this.#firstChange();
    if (!first) return null;
    const isRevert = (id: string) => this.#isUndoneAt(id);
    const revert = (await isRevert(first.id)) ? first : await this.#firstCommit(isRevert);
    return Date.parse(revert?.date ?? '') || null;
  }

  /** Whether a release's commit has the fix. Null where that commit is not known. */
  async isIn(commit: string): Promise<boolean | null> {
    const { history } = this.#parts;
    const merge = this.#name.pull?.mergeCommit;
    const isAfter = await (history && merge
      ? history.contains(commit, merge)
      : this.#hasNote(commit));
    // It may have been reverted for a while.
    return isAfter && !(await this.#isUndoneAt(commit));
  }

  async noteText(): Promise<string | null> {
    return (await this.#findNote())?.text ?? null;
  }

  async #firstChange() {
    const note = await this.#findNote();
    if (!note) return undefined;
    return this.#firstCommit(async (id) => !(await isIntact(note.record, this.#reader(id))));
  }

  /** Bisects the commits since the merge. The last one stands in where none passes. */
  async #firstCommit(passes: (commit: string) => Promise<boolean>) {
    const { history } = this.#parts;
    const merge = this.#name.pull?.mergeCommit;
    const tip = await this.#tip();
    if (!history || !merge || !tip) return undefined;
    const found = await bisect(await history.commitsAhead(merge, tip), async (upTo) => {
      const id = upTo.at(-1)?.id ?? tip;
      // A branch from before the merge lacks the fix too.
      return (await passes(id)) && !!(await history.contains(id, merge));
    });
    return found && (await history.contains(found.id, merge)) ? found : undefined;
  }

  /** A fix and its note are one commit, so a release has both or neither. */
  async #hasNote(commit: string): Promise<boolean | null> {
    const { history, code } = this.#parts;
    const isKnown =
      (await this.#isHere(commit)) ||
      (code && history && (await history.contains(code.base, commit)) !== null);
    return isKnown ? (await this.#noteAt(commit)) !== null : null;
  }

  /** The branch as it is now. The base commit may be older than the merge, or on another branch. */
  async #tip(): Promise<string | undefined> {
    const { history, code } = this.#parts;
    const { pull } = this.#name;
    if (!history || !pull?.mergeCommit) return code?.base;
    const hasMerge = code && (await history.contains(code.base, pull.mergeCommit));
    return hasMerge ? code.base : pull.baseBranch;
  }

  async #isUndoneAt(commit: string | null | undefined): Promise<boolean> {
    const note = await this.#findNote();
    if (!commit || !note) return false;
    const read = this.#reader(commit);
    // A later run's note takes its place, and a revert brings back an earlier one.
    const isNoteGone = async () => {
      // Some teams merge no notes.
      const merge = this.#name.pull?.mergeCommit;
      if (merge && !(await this.#noteAt(merge))) return false;
      const text = await read(note.path);
      const date = text === null ? '' : parseNote(text, note.path).record?.date;
      return date !== undefined && date < note.record.date;
    };
    return isUndone(note.record, read, isNoteGone);
  }

  /** Null also where the fix was dropped. */
  async #findNote(): Promise<FixNote | null> {
    const note = await (this.#note ??= this.#searchNote());
    return note === 'dropped' ? null : note;
  }

  /** `dropped` where neither the note nor the fix's commit was in what was merged. */
  async #searchNote(): Promise<FixNote | 'dropped' | null> {
    const { history, code } = this.#parts;
    const { shortId, run, pull } = this.#name;
    if (run === null) return null;
    const note = (await this.#noteAt(code?.base)) ?? (await this.#noteAt(pull?.mergeCommit));
    if (note || !history || !pull) return note;
    const commits = await history.pullCommits(pull.number);
    const own = commits.find(({ message }) => message.split(/[^\w-]+/).includes(shortId));
    return own ? this.#noteAt(own.id) : 'dropped';
  }

  async #noteAt(commit: string | null | undefined): Promise<FixNote | null> {
    const { shortId, project, run } = this.#name;
    if (!commit) return null;
    for (const path of notePaths(shortId, project)) {
      const text = await this.#reader(commit)(path);
      const record = text === null ? null : parseNote(text, path).record;
      if (text !== null && record?.date === run) return { path, text, record };
    }
    return null;
  }

  async #read(commit: string, path: string): Promise<string | null> {
    const { history, code } = this.#parts;
    return code && (commit === code.base || (await this.#isHere(commit)))
      ? code.repository.readText(commit, path)
      : ((await history?.readFile(commit, path)) ?? null);
  }

  async #isHere(commit: string): Promise<boolean> {
    const found = this.#parts.code?.repository.ensureCommit(commit, null);
    return (await found?.then(() => true).catch(() => false)) ?? false;
  }
}

/** Where an earlier note may lie. A short id starts with the slug that its project had then. */
export function notePaths(shortId: string, projectNow: string | undefined): string[] {
  const then = shortId.replace(/-\w+$/, '').toLowerCase();
  return [...new Set([projectNow ?? then, then])].map((project) => notePath({ project, shortId }));
}
