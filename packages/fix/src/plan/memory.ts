import { milliseconds } from '@bugbot/config/internal';
import type { Issue } from '@bugbot/core';
import type { HostHistory } from '@bugbot/git-publisher/internal';
import { notePath, parseNote, type NoteRecord } from '@bugbot/notes-store/internal';
import type { Past } from '@bugbot/prompt-builder/internal';
import { readAnswerMarker } from '../follow-up/answer-marker.js';
import { digestFiles } from '../issues/crash-files.js';
import type { FixContext } from '../stages/fix-context.js';
import type { Identities } from '../history/identities.js';
import {
  DAY_MS,
  lastChange,
  type PullRequestHistory,
  type KnownPull,
  type Mention,
} from '../history/pull-request-history.js';
import { notePaths, MergedFix } from '../history/merged-fix.js';
import { sinceMerge } from '../history/since-merge.js';
import type { IssueSource } from '../issues/issue-source.js';
import type { VerdictOf } from '../issues/verdict.js';

const RATE_GROWTH = 10;
const TIMEOUT_PENALTY_MS = 7 * DAY_MS;

export interface MemoryParts {
  pullRequests: PullRequestHistory;
  history: HostHistory | null;
  source: IssueSource;
  base: string;
}

export interface Recollection {
  /** Why the issue should be left alone for now. */
  wait: Pick<VerdictOf<'skipped'>, 'cause' | 'reason'> | null;
  /** What an agent should know of earlier work. It is asked for only if the issue is taken. */
  past: () => Promise<Past | null>;
}

const NOTHING: Recollection = { wait: null, past: () => Promise.resolve(null) };

/** What closed pull requests and merged notes say about taking an issue now. */
export class Memory {
  readonly #context: FixContext;
  readonly #parts: MemoryParts;

  readonly #identities: Identities;

  constructor(context: FixContext, parts: MemoryParts, identities: Identities) {
    this.#context = context;
    this.#parts = parts;
    this.#identities = identities;
  }

  timedOutLately(issue: Issue): boolean {
    const [last] = this.#identities.mentionsOf(issue);
    const age = last && this.#context.now().getTime() - Date.parse(last.pull.createdAt);
    return last?.outcome === 'timeout' && Number(age) < TIMEOUT_PENALTY_MS;
  }

  async recall(issue: Issue): Promise<Recollection> {
    const note = this.#identities.noteOf(issue);
    const record = note ? parseNote(note.text, note.path).record : null;
    // The note at the issue's own path comes with its brief.
    const moved = note && note.path !== notePath(issue) ? note.text : null;
    const closed = this.#identities.mentionsOf(issue).find(({ outcome }) => outcome !== 'timeout');
    // A note can also arrive with no pull request, from a local branch.
    const isOutdated =
      record && closed && closed.pull.run !== record.date
        ? Date.parse(record.date) > lastChange(closed.pull)
        : false;
    const last = isOutdated ? undefined : closed;

    if (last?.pull.state === 'declined') return this.#declined(issue, last);
    const since = last ? lastChange(last.pull) : Date.parse(record?.date ?? '');
    if (Number.isNaN(since)) return NOTHING;
    if ((last ?? record)?.outcome === 'fixed') {
      const { history, base } = this.#parts;
      const fix = new MergedFix(
        { history, code: { repository: this.#context.repository, base } },
        {
          shortId: (last ?? note ?? issue).shortId,
          project: issue.project,
          run: last ? last.pull.run : (record?.date ?? null),
          pull: last?.pull,
        },
      );
      return (await fix.isTakenOut())
        ? this.#takenOut(fix, since, last?.pull)
        : this.#fixed(issue, fix, since, moved);
    }
    const wait = record && (await this.#deferral(issue, since, record));
    const past: Past | null =
      moved === null ? null : { kind: 'deferred', note: moved, remarks: [] };
    return { wait, past: () => Promise.resolve(past) };
  }

  #declined(issue: Issue, { pull, shortId, isDropped }: Mention): Recollection {
    const { history } = this.#parts;
    const until = this.#waitsUntil(lastChange(pull));
    const cause = isDropped
      ? `It was dropped from pull request ${pull.number}`
      : `Pull request ${pull.number} was closed unmerged`;
    const reason = `${cause}. It is left alone until ${until}.`;
    const readNote = async () => {
      for (const path of notePaths(shortId, issue.project)) {
        const text = await history?.readFile(pull.headCommit, path);
        if (text) return text;
      }
      return null;
    };
    return {
      wait: until ? { cause: 'declined', reason } : null,
      past: async () => ({
        kind: isDropped ? 'taken-out' : 'declined',
        note: await readNote(),
        remarks: await this.#remarks(pull),
      }),
    };
  }

  async #takenOut(fix: MergedFix, mergedAt: number, pull?: KnownPull): Promise<Recollection> {
    const until = this.#waitsUntil(Math.max(mergedAt, (await fix.revertedAt()) ?? 0));
    const reason = `Its fix was taken out or reverted. It is left alone until ${until}.`;
    return {
      wait: until ? { cause: 'declined', reason } : null,
      past: async () => ({
        kind: 'taken-out',
        note: await fix.noteText(),
        remarks: await this.#remarks(pull),
      }),
    };
  }

  async #deferral(issue: Issue, since: number, record: NoteRecord): Promise<Recollection['wait']> {
    const { repository, settings } = this.#context;
    const until = this.#waitsUntil(since);
    const digests = await digestFiles(repository, this.#parts.base, Object.keys(record.files));
    const hasChanged = Object.entries(record.files).some(([file, was]) => digests[file] !== was);
    const rateThen = Math.max(record.events ?? NaN, 1) / milliseconds(record.period ?? '');
    const hasGrown = (issue.events ?? 0) / milliseconds(settings.period) >= RATE_GROWTH * rateThen;
    if (!until || hasChanged || hasGrown) return null;
    const reason = `Its note defers it until ${until}, or until its files change or its rate grows tenfold.`;
    return { cause: 'deferred-earlier', reason };
  }

  async #fixed(
    issue: Issue,
    fix: MergedFix,
    mergedAt: number,
    note: string | null,
  ): Promise<Recollection> {
    const { source } = this.#parts;
    const { hasRecurred, unmappedAt } = await sinceMerge(source, issue, fix, new Date(mergedAt));
    if (hasRecurred || (unmappedAt ?? 0) > mergedAt + this.#revisitMs) {
      const kind = hasRecurred ? 'recurred' : 'still-firing';
      return { wait: null, past: () => Promise.resolve({ kind, note, remarks: [] }) };
    }
    const reason =
      unmappedAt === null
        ? 'Its fix is merged, and no event has come from a release with it.'
        : 'Its fix is merged. Events come from a release that maps to no commit, so it waits for revisit-after.';
    return { ...NOTHING, wait: { cause: 'awaiting-deploy', reason } };
  }

  async #remarks(pull: KnownPull | undefined): Promise<Past['remarks']> {
    const remarks = (pull && (await this.#parts.history?.maintainerRemarks(pull.number))) ?? [];
    // With a person's token, bugbot's answers stand under that person's name.
    return remarks.filter(({ text }) => readAnswerMarker(text).length === 0);
  }

  /** The day on which `revisit-after` ends, or null if it has. */
  #waitsUntil(since: number): string | null {
    const end = new Date(since + this.#revisitMs);
    return end > this.#context.now() ? end.toISOString().slice(0, 10) : null;
  }

  get #revisitMs(): number {
    return this.#context.settings.revisitAfterMs;
  }
}
