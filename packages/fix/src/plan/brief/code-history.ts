import type { CrashEvent, Issue } from '@bugbot/core';
import type { AsItRan, RecentChanges } from '@bugbot/prompt-builder/internal';
import type { History, Remote, Repository } from '@bugbot/workspace/internal';
import { isFinding } from '../../issues/finding-source.js';
import type { IssueSource } from '../../issues/issue-source.js';
import { codeAsItRan } from './code-as-it-ran.js';
import type { OptionalParts } from './optional-parts.js';
import { whatChanged, type Leads } from './what-changed.js';

interface CodeHistoryParts {
  repository: Repository;
  commit: string;
  source: IssueSource;
  secrets: readonly string[];
  remote?: Remote | null | undefined;
}

type EventRelease = NonNullable<CrashEvent['release']>;

/** What git and the issue's releases tell of a crash. History is fetched once, for the first issue. */
export class CodeHistory {
  readonly #parts: CodeHistoryParts;
  readonly #optional: OptionalParts;
  readonly #releaseCommits = new Map<string, Promise<string | null>>();
  #history: Promise<History | undefined> | undefined;

  constructor(parts: CodeHistoryParts, optional: OptionalParts) {
    this.#parts = parts;
    this.#optional = optional;
  }

  /** Undefined where git could not give it. */
  open(): Promise<History | undefined> {
    return (this.#history ??= this.#optional.read("git's history", () => this.#deepened()));
  }

  async read(
    issue: Issue,
    event: CrashEvent,
  ): Promise<{ changes?: RecentChanges; asItRan?: AsItRan }> {
    if (isFinding(issue)) return {};
    const { commit: base, source, secrets } = this.#parts;
    const optional = this.#optional;
    const history = await this.open();
    if (!history) return {};
    const [released, releases = null, suspects = []] = await Promise.all([
      event.release && this.#commitOf(history, event.release),
      optional.read('the first release', () => this.#firstReleases(history, issue)),
      optional.read('suspect commits', () => source.suspectCommits?.(issue, event)),
    ]);
    const leads = { history, base, released, releases, suspects };
    const [changes, asItRan] = await Promise.all([
      optional.read('what changed', () => whatChanged(leads, { issue, event }, secrets)),
      optional.read('the code as it ran', () =>
        released === null ? undefined : codeAsItRan({ history, released, base }, event, secrets),
      ),
    ]);
    return { changes, asItRan };
  }

  async #deepened(): Promise<History> {
    const { repository, commit, remote = null } = this.#parts;
    const history = await repository.history(commit, remote);
    await this.#optional.read('the history that the checkout lacks', () => history.deepen());
    return history;
  }

  async #firstReleases(history: History, issue: Issue): Promise<Leads['releases']> {
    const first = await this.#parts.source.firstRelease?.(issue);
    if (!first?.previous) return null;
    const { previous } = first;
    const [to, from] = await Promise.all([
      this.#commitOf(history, first),
      this.#commitOf(history, previous),
    ]);
    if (to === null || from === null) return null;
    return {
      first: { version: first.version, commit: to },
      previous: { version: previous.version, commit: from },
    };
  }

  #commitOf(history: History, release: EventRelease): Promise<string | null> {
    const key = JSON.stringify([release.version, release.commit]);
    const commit = this.#releaseCommits.get(key) ?? this.#findCommit(history, release);
    this.#releaseCommits.set(key, commit);
    return commit;
  }

  async #findCommit(history: History, { version, commit }: EventRelease): Promise<string | null> {
    const { source } = this.#parts;
    const optional = this.#optional;
    const hash =
      commit ?? (await optional.read("a release's commit", () => source.releaseCommit?.(version)));
    const found = await optional.read("a release's code", async () => {
      let id = hash ? await history.findOrFetch(hash) : null;
      for (const tag of tagNames(version)) id ??= await history.tagged(tag);
      return id;
    });
    return found ?? null;
  }
}

/** Sentry's form of a version is `package@1.2.3+build`. */
function tagNames(version: string): Set<string> {
  if (!/^[\w@+./-]{1,200}$/.test(version)) return new Set();
  const number = version.slice(version.lastIndexOf('@') + 1).replace(/\+.*/, '');
  return new Set([version, `v${number}`, number]);
}
