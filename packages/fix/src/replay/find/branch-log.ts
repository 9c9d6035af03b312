import type { Repository } from '@bugbot/workspace';
import type { ListedCommit } from '@bugbot/workspace/internal';
import { subjectOf } from './candidate.js';

export const MAX_COMMITS = 2000;

/** How GitHub words a merge and a squash. */
const PULL_IN_SUBJECT = /^Merge pull request #(\d+) |\(#(\d+)\)$/;
/** How GitLab ends a merge's message. */
const PULL_IN_BODY = /^See merge request [\w./-]*!(\d+)$/m;
const REVERTS = /^This reverts commit ([\da-f]{40,64})\b/gm;
/** A squash may leave it in the middle of a message. */
const OWN_TRAILER = /^Bugbot-Issue: /m;

/** The latest commits that a branch has. */
export class BranchLog {
  /** Newest first. */
  readonly commits: ListedCommit[];
  readonly #byId: Map<string, ListedCommit>;
  readonly #byPull = new Map<number, ListedCommit>();
  readonly #brought = new Map<string, ListedCommit[]>();
  readonly #reverted = new Set<string>();

  private constructor(commits: ListedCommit[]) {
    this.commits = commits;
    this.#byId = new Map(commits.map((commit) => [commit.id, commit]));
    for (const commit of commits) {
      const [, merged, squashed] = PULL_IN_SUBJECT.exec(subjectOf(commit)) ?? [];
      const pull = merged ?? PULL_IN_BODY.exec(commit.message)?.[1] ?? squashed;
      if (pull) this.#byPull.set(Number(pull), commit);
      // A revert that was itself reverted undoes nothing.
      if (this.#reverted.has(commit.id)) continue;
      for (const [, id = ''] of commit.message.matchAll(REVERTS)) this.#reverted.add(id);
    }
    this.#traceMerges();
  }

  static async read(repository: Repository, head: string): Promise<BranchLog> {
    return new BranchLog(await repository.recentCommits(head, MAX_COMMITS));
  }

  /** Whether older commits exist that a shallow clone lacks. */
  get isShallow(): boolean {
    const isMissing = (id: string) => !this.#byId.has(id);
    return (
      this.commits.length < MAX_COMMITS && this.commits.some((one) => one.parents.some(isMissing))
    );
  }

  /** By its id, or the start of it. */
  find(id: string): ListedCommit | undefined {
    return this.#byId.get(id) ?? this.commits.find((commit) => commit.id.startsWith(id));
  }

  /** The commit that merged a pull request. One that was rebased has none. */
  ofPull(number: number): ListedCommit | undefined {
    return this.#byPull.get(number);
  }

  /** The commits that a merge brought to the branch. Empty for any other commit. */
  broughtBy({ id }: ListedCommit): ListedCommit[] {
    return this.#brought.get(id) ?? [];
  }

  /** Why a commit is no fix of the team's to measure against, whatever it changed. */
  whyUnfit(commit: ListedCommit): string | null {
    if (this.#reverted.has(commit.id)) return 'It was reverted.';
    const isOwn = [commit, ...this.broughtBy(commit)].some(({ message }) =>
      OWN_TRAILER.test(message),
    );
    return isOwn ? 'bugbot wrote it.' : null;
  }

  #traceMerges(): void {
    const mainLine: ListedCommit[] = [];
    for (let at = this.commits[0]; at; at = this.#byId.get(at.parents[0] ?? '')) mainLine.push(at);
    const seen = new Set(mainLine.map(({ id }) => id));
    for (const merge of mainLine.toReversed()) {
      const brought: ListedCommit[] = [];
      const waiting = merge.parents.slice(1);
      for (const id of waiting) {
        const commit = this.#byId.get(id);
        if (!commit || seen.has(id)) continue;
        seen.add(id);
        brought.push(commit);
        waiting.push(...commit.parents);
      }
      this.#brought.set(merge.id, brought);
    }
  }
}
