import { isDeepStrictEqual } from 'node:util';
import { BugbotError, linkedShortIds, type Patch } from '@bugbot/core/internal';
import { HOSTS } from '@bugbot/git-publisher/internal';
import { parseNote, type NoteRecord } from '@bugbot/notes-store/internal';
import { textAfter } from '@bugbot/proof/internal';
import type { Commit, Repository } from '@bugbot/workspace/internal';
import { fixEdits } from '../../history/fix-edits.js';
import { proseDigest, proseLines } from '../../history/note-prose.js';
import { noteVerdict } from '../../issues/note-verdict.js';
import { issuesNamedBy } from '../../publish/commit-message.js';
import { isFix, type BranchEntry, type BranchNote, type BranchState } from './branch-state.js';
import { filesAsIn, pathsOf, type Delta } from './lay.js';
import { peoplesTextOf } from './peoples-text.js';

const OWN_SUBJECT = /^(?:fix\((?:sentry|scan)\)|docs\(bugbot\)): [A-Z0-9_-]+ /;

/** The issue whose note lies at `path`. */
export function shortIdOfNote(path: string): string | null {
  return /^\.bugbot\/[^/]+\/([A-Z0-9_-]+)\.md$/.exec(path)?.[1] ?? null;
}

export async function readBranch(
  repository: Repository,
  { head, baseTip }: { head: string; baseTip: string },
): Promise<BranchState> {
  const base = await repository.forkPoint(head, baseTip, null);
  if (!base) {
    throw new BugbotError(
      'provider',
      'The branch shares no commit with its base branch. If that was rewritten, rebase the branch by hand or close its pull request.',
    );
  }
  const commits = await repository.log(baseTip, head, null);
  const reader = new BranchReader(repository);
  for (const commit of commits) await reader.read(commit);

  const notes = await reader.notesAt(head);
  const paths = [...notes.values()].map(({ path }) => path);
  const peoplesCommits = commits.filter((commit) => !isOwnCommit(commit)).map(({ id }) => id);
  // Only then do the entries, laid on the base one by one, give all that the branch holds.
  const isRewritable =
    peoplesCommits.length === 0 &&
    commits.every(({ parents }) => parents.length === 1) &&
    reader.entries.every(({ deltas }) => deltas.length <= 1) &&
    reader.entries.filter(isFix).length === reader.codeCommits;
  return {
    head,
    headBase: base,
    baseTip,
    base,
    tree: await repository.write(head, await filesAsIn(repository, base, paths)),
    entries: reader.entries,
    notes,
    peoplesCommits,
    peoplesDeltas: reader.peoplesDeltas,
    peoplesMerges: commits.filter((commit) => commit.parents.length > 1 && !isOwnCommit(commit)),
    linked: [...new Set(commits.flatMap(({ message }) => linkedShortIds(message)))],
    steps: isRewritable ? null : [],
    edits: [],
  };
}

/**
 * Every host is asked, since the solve stage has none and must read the branch as publish does.
 * A host signs for other bots too, so a trailer is needed as well.
 */
function isOwnCommit(commit: Commit): boolean {
  const trailers = commit.message.split('\n\n').at(-1) ?? '';
  return HOSTS.some((host) => host.isOwnCommit(commit)) && /^Bugbot-[A-Za-z]+: /m.test(trailers);
}

/** Follows the fixes and their notes through a branch's commits, oldest first. */
class BranchReader {
  entries: BranchEntry[] = [];
  /** How many commits changed more than notes. */
  codeCommits = 0;
  readonly peoplesDeltas: Delta[] = [];
  readonly #repository: Repository;
  /** The last version of each note that had a record. */
  readonly #notes = new Map<string, Pick<BranchNote, 'path' | 'note'>>();
  /** By path. */
  readonly #peoplesLines = new Map<string, Set<string>>();

  constructor(repository: Repository) {
    this.#repository = repository;
  }

  async read(commit: Commit): Promise<void> {
    const [parent, ...merged] = commit.parents;
    const isOwn = isOwnCommit(commit);
    if (parent && merged.length === 0) await this.#readChange(commit, parent, isOwn);
    if (isOwn) return;
    for (const { path } of this.#notes.values()) await this.#readPeoplesLines(commit, path);
  }

  async notesAt(head: string): Promise<Map<string, BranchNote>> {
    const notes = [...this.#notes].map(async ([shortId, { path, note: last }]) => {
      const text = await this.#repository.readText(head, path);
      const now = text === null ? last : parseNote(text, path);
      // A person's edit may have broken the front matter.
      const note = noteVerdict(shortId, now) ? now : { ...now, record: last.record };
      const peoplesText = peoplesTextOf(text, this.#peoplesLines.get(path) ?? new Set());
      const verdict = noteVerdict(shortId, note);
      return [shortId, { path, text, note, verdict, peoplesText }] as const;
    });
    return new Map(await Promise.all(notes));
  }

  async #readChange({ id, message }: Commit, parent: string, isOwn: boolean): Promise<void> {
    const patch = await this.#repository.patch(parent, id);
    const code = patch.filter(({ path }) => shortIdOfNote(path) === null);
    if (code.length > 0) this.codeCommits++;
    const named = issuesNamedBy(message);
    const records = new Map<string, NoteRecord>();

    for (const change of patch) {
      const { path } = change;
      const shortId = shortIdOfNote(path);
      if (!shortId) continue;
      const note = parseNote(textAfter(change), path);
      const before = parseNote((await this.#repository.readText(parent, path)) ?? '', path);
      const isNew = note.record && !isDeepStrictEqual(note.record, before.record);
      const entry = this.entries.find(({ shortIds }) => shortIds.includes(shortId));
      if (entry && note.record?.date !== this.#notes.get(shortId)?.note.record?.date) {
        // Its note is gone, or is the base branch's again.
        const isGone = !note.record || !named.includes(shortId);
        if (isGone && (isOwn || (await this.#undoes(entry, change.action, code)))) {
          this.#forget([shortId]);
          continue;
        }
      }
      // A squashed commit may have lost its trailers.
      const isStarted = !entry && isNew && note.record?.date !== before.record?.date;
      if (!note.record || !(named.includes(shortId) || isStarted)) continue;
      this.#notes.set(shortId, { path, note });
      records.set(shortId, note.record);
    }

    const isFixed = (shortId: string) => this.#notes.get(shortId)?.note.record?.outcome === 'fixed';
    const all = [...new Set([...named, ...records.keys()])].filter((one) => this.#notes.has(one));
    const [subject = ''] = message.split('\n', 1);
    const about = { message, subject: OWN_SUBJECT.test(subject) ? null : subject };
    const fixed = all.filter(isFixed);
    let withoutPeoples = parent;
    if (fixed.length > 0 && code.length > 0) {
      const parts = isOwn
        ? { patch: code, amended: [] }
        : await this.#ownPart(parent, code, [...records.values()]);
      const delta = { from: parent, to: await this.#repository.write(parent, parts.patch) };
      const untouched = parts.patch.filter(({ path }) => !parts.amended.includes(path));
      withoutPeoples =
        parts.amended.length > 0 ? await this.#repository.write(parent, untouched) : delta.to;
      this.#addFix({ ...about, shortIds: fixed, deltas: [delta], amended: parts.amended });
    }
    if (!isOwn && code.length > 0) this.peoplesDeltas.push({ from: withoutPeoples, to: id });
    for (const shortId of all.filter((one) => !isFixed(one))) {
      this.#forget([shortId]);
      this.entries.push({ ...about, shortIds: [shortId], deltas: [], amended: [] });
    }
  }

  async #readPeoplesLines({ id, parents }: Commit, path: string): Promise<void> {
    const versions = [id, ...parents].map((commit) => this.#repository.readText(commit, path));
    const [after, ...before] = await Promise.all(versions);
    if (!after || before.includes(after)) return;
    if (parseNote(after, path).record?.proseDigest === proseDigest(after)) return;
    const known = new Set(before.flatMap(proseLines));
    const written = this.#peoplesLines.get(path) ?? new Set();
    for (const line of proseLines(after)) if (!known.has(line)) written.add(line);
    this.#peoplesLines.set(path, written);
  }

  /** Whether a person who removes a note takes its fix or deferral out with it. */
  async #undoes(entry: BranchEntry, action: string, code: Patch): Promise<boolean> {
    if (!isFix(entry)) return action === 'delete';
    const paths = await pathsOf(this.#repository, entry.deltas);
    return code.some(({ path }) => paths.includes(path));
  }

  /** A note lists what its fix changed, so all else in an amended commit is the person's. */
  async #ownPart(parent: string, code: Patch, records: NoteRecord[]) {
    const listed = records.flatMap(({ edits = [] }) => edits);
    if (records.length === 0 || records.some(({ edits }) => !edits)) {
      return { patch: code, amended: code.map(({ path }) => path) };
    }
    const paths = new Set([
      ...listed.map(({ path }) => path),
      ...records.flatMap(({ testFiles, addedLines }) => [
        ...testFiles,
        ...Object.keys(addedLines ?? {}),
      ]),
    ]);
    const patch = code.filter(({ path }) => paths.has(path));
    const repository = this.#repository;
    const found = await fixEdits(repository, parent, [], patch);
    const diffs = await repository.fileDiffs(parent, await repository.write(parent, patch));
    const known = found.filter((edit) => listed.some((one) => isDeepStrictEqual(one, edit)));
    const amended = diffs.filter(
      ({ path, hunks }) => known.filter((edit) => edit.path === path).length < hunks.length,
    );
    return { patch, amended: amended.map(({ path }) => path) };
  }

  #addFix(added: BranchEntry): void {
    const isSame = (entry: BranchEntry) =>
      isFix(entry) && entry.shortIds.some((shortId) => added.shortIds.includes(shortId));
    const parts = [...this.entries.filter(isSame), added];
    const at = this.entries.findIndex(isSame);
    const fix = {
      ...(parts[0] ?? added),
      shortIds: [...new Set(parts.flatMap(({ shortIds }) => shortIds))],
      deltas: parts.flatMap(({ deltas }) => deltas),
      amended: parts.flatMap(({ amended }) => amended),
    };
    this.#forget(fix.shortIds);
    this.entries.splice(at < 0 ? this.entries.length : at, 0, fix);
  }

  #forget(gone: string[]): void {
    this.entries = this.entries
      .map((entry) => ({ ...entry, shortIds: entry.shortIds.filter((one) => !gone.includes(one)) }))
      .filter(({ shortIds }) => shortIds.length > 0);
  }
}
