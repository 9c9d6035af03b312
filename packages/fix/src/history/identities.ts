import type { Issue } from '@bugbot/core';
import { peekNote } from '@bugbot/notes-store/internal';
import type { Repository } from '@bugbot/workspace';
import { isFinding } from '../issues/finding-source.js';
import type { IssueSource } from '../issues/issue-source.js';
import { idInUrl } from './issue-table.js';
import type { PullRequestHistory, Mention } from './pull-request-history.js';

const NOTE = /^\.bugbot\/[^/]+\/([A-Z0-9_-]+)\.md$/;

type Name = Pick<Issue, 'id' | 'shortId'>;

export interface StoredNote extends Name {
  path: string;
  text: string;
  date: string;
}

/** Finds an issue's pull requests and notes, also those from before a rename or a merge. */
export class Identities {
  private constructor(
    private readonly mentions: readonly Mention[],
    private readonly notes: StoredNote[],
    private readonly currentIds: Map<string, string> | undefined,
  ) {}

  /** The source is not asked about notes from before `since`, whose number only grows. */
  static async read(
    repository: Repository,
    parts: { pullRequests: PullRequestHistory; source: IssueSource; base: string },
    since: Date,
  ): Promise<Identities> {
    const { pullRequests, source, base } = parts;
    const read = async (path: string): Promise<StoredNote> => {
      const text = (await repository.readText(base, path)) ?? '';
      const { id, url, date } = peekNote(text);
      const shortId = NOTE.exec(path)?.[1] ?? '';
      return { path, text, shortId, id: id ?? idInUrl(url ?? ''), date: date ?? '' };
    };
    const paths = (await repository.files(base)).filter((path) => NOTE.test(path));
    const notes = await Promise.all(paths.map(read));
    const references = [
      ...pullRequests.mentions,
      ...notes.filter(({ date }) => new Date(date) >= since),
    ]
      .filter((name) => !isFinding(name) && !/^EVENT-[0-9A-F]{8}$/i.test(name.shortId))
      .map(referenceOf);
    const currentIds = await source.currentIds?.([...new Set(references)]);
    notes.sort((a, b) => b.date.localeCompare(a.date));
    return new Identities(pullRequests.mentions, notes, currentIds);
  }

  /** The most recently closed or opened first. */
  mentionsOf(issue: Name): Mention[] {
    return this.mentions.filter((mention) => this.#isAbout(mention, issue));
  }

  /** The newest on the base branch. */
  noteOf(issue: Name): StoredNote | undefined {
    return this.notes.find((note) => this.#isAbout(note, issue));
  }

  #isAbout(name: Name, { id, shortId }: Name): boolean {
    const current = this.currentIds?.get(referenceOf(name));
    // A new project can take an old one's slug, and with it the short ids.
    if (current && id) return current === id;
    return name.shortId === shortId || (id !== null && name.id === id);
  }
}

function referenceOf({ id, shortId }: Name): string {
  return id ?? shortId;
}
