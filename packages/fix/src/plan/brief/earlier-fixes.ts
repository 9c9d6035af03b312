import { crashSite, safeLine, type CrashEvent, type Issue } from '@bugbot/core/internal';
import { notePath, parseNote } from '@bugbot/notes-store/internal';
import type { Background } from '@bugbot/prompt-builder/internal';
import type { History, Repository } from '@bugbot/workspace/internal';

const MAX_FIXES = 3;
const MAX_SUMMARY_LENGTH = 200;
/** The front matter and the findings come first. */
const MAX_READ_LENGTH = 200_000;
const COMMITS_READ = 30;
const SAYS_FIX = /\b(?:(?:bug|hot)?fix(?:e[sd])?|crash(?:es)?)\b/i;
const NOTE = /^\.bugbot\/[\w-]+\/[A-Z0-9_-]+\.md$/;

type EarlierFix = NonNullable<Background['earlierFixes']>[number];

interface FixesParts {
  repository: Repository;
  commit: string;
  secrets: readonly string[];
}

/** How a fix names the commit that made it. */
export function commitSource(id: string): string {
  return `commit ${id.slice(0, 12)}`;
}

/** Finds what was fixed before in the file that crashes. The notes are read once for all issues. */
export class EarlierFixes {
  readonly #parts: FixesParts;
  #noted: Promise<EarlierFix[]> | undefined;

  constructor(parts: FixesParts) {
    this.#parts = parts;
  }

  /** bugbot's from their notes, and the team's from the subjects of the file's commits. */
  async find(issue: Issue, event: CrashEvent, history: History | undefined): Promise<EarlierFix[]> {
    const path = crashSite(event)?.frame.path;
    if (!path) return [];
    // The agent gets the issue's own note whole.
    const noted = (await (this.#noted ??= this.#readNotes())).filter(
      (fix) => fix.path === path && fix.source !== notePath(issue),
    );
    const shortIds = noted.map(({ source }) =>
      source.slice(source.lastIndexOf('/') + 1, -'.md'.length),
    );
    const commits = (await history?.lastChanges(path, COMMITS_READ)) ?? [];
    const committed = commits.flatMap(({ id, message, committer }) => {
      const [summary = ''] = message.split('\n', 1);
      const words = new Set(message.split(/[^\w-]+/));
      if (!SAYS_FIX.test(summary) || shortIds.some((shortId) => words.has(shortId))) return [];
      // A commit's date can be beyond what a `Date` holds.
      const day = Number.isNaN(committer.date.getTime())
        ? null
        : committer.date.toISOString().slice(0, 10);
      return { path, summary, day, source: commitSource(id) };
    });
    return Promise.all(
      [...noted, ...committed]
        .sort((a, b) => (b.day ?? '').localeCompare(a.day ?? ''))
        .slice(0, MAX_FIXES)
        .map(async (fix) => ({
          ...fix,
          summary: await safeLine(fix.summary, this.#parts.secrets, MAX_SUMMARY_LENGTH),
        })),
    );
  }

  /** One for each file that a fix changed. */
  async #readNotes(): Promise<EarlierFix[]> {
    const { repository, commit } = this.#parts;
    const read = async (source: string): Promise<EarlierFix[]> => {
      const text = (await repository.readText(commit, source)) ?? '';
      const { record, findings } = parseNote(text.slice(0, MAX_READ_LENGTH), source);
      if (record?.outcome !== 'fixed') return [];
      const fix = { source, day: record.date.slice(0, 10), summary: record.reason || findings };
      return Object.keys(record.addedLines ?? record.files).map((path) => ({
        ...fix,
        path,
      }));
    };
    const files = await repository.files(commit);
    return (await Promise.all(files.filter((file) => NOTE.test(file)).map(read))).flat();
  }
}
