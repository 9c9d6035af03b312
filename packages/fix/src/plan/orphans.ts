import { linkedShortIds, memoize, type Issue } from '@bugbot/core/internal';
import { BRANCH_PREFIX, type HostHistory } from '@bugbot/git-publisher/internal';
import { readNote } from '@bugbot/notes-store/internal';
import { impactsOf } from '../history/impact.js';
import type { PullRequestHistory } from '../history/pull-request-history.js';
import type { IssueSource } from '../issues/issue-source.js';
import { issuesNamedBy } from '../publish/commit-message.js';
import { pullRequestsFor } from '../publish/recheck.js';
import { noteVerdict } from '../issues/note-verdict.js';
import { resolvesIssue } from '../issues/verdict.js';
import type { Orphan } from './plan.js';

const BATCH_TIME = /^batch-(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)/;

type HostBranch = Awaited<ReturnType<HostHistory['branches']>>[number];

export interface OrphanParts {
  history: HostHistory;
  pullRequests: PullRequestHistory;
  source: IssueSource;
  base: string;
  /** An older batch is stale. `pullRequests` must reach back this far. */
  since: Date;
}

/** Finds the branches of runs that ended between their push and their pull request. */
export class Orphans {
  readonly #parts: OrphanParts;
  #branches: Promise<HostBranch[]> | undefined;
  readonly #commitsOf = memoize((branch: HostBranch) => this.#readCommits(branch));

  constructor(parts: OrphanParts) {
    this.#parts = parts;
  }

  /** The whole branch, with every issue on it. */
  async holding({ shortId }: Issue): Promise<Orphan | null> {
    const { history, pullRequests } = this.#parts;
    for (const branch of await (this.#branches ??= history.branches(BRANCH_PREFIX))) {
      if (!this.#mayHold(branch.name, shortId)) continue;
      if (pullRequests.mentions.some(({ pull }) => pull.headCommit === branch.commit)) continue;
      const commits = await this.#commitsOf(branch);
      if (!commits.has(shortId)) continue;
      const named = [...commits];
      const read = named.map(([one, { id }]) => this.#readIssue(branch.commit, one, id));
      const issues = (await Promise.all(read)).flat();
      const messages = named.map(([, { message }]) => message);
      if (!this.#mayAdopt(issues, messages)) continue;
      const run = issues.find(({ issue }) => issue.shortId === shortId)?.run;
      const isOneFix =
        new Set(messages).size === 1 && issues.every(({ verdict }) => verdict.outcome === 'fixed');
      const subject = isOneFix ? messages[0]?.split('\n', 1).join() : undefined;
      const impact = impactsOf(issues.map(({ issue, period, run: at }) => ({ issue, period, at })));
      if (run) return { branch: branch.name, run, subject, entries: issues, impact };
    }
    return null;
  }

  #mayAdopt(issues: (Orphan['entries'][number] & { run: string })[], messages: string[]): boolean {
    // A pushed message cannot be changed, and its merge would resolve the issue with no test.
    const linked = new Set(messages.flatMap((message) => linkedShortIds(message)));
    const isTaken = (issue: Issue) =>
      pullRequestsFor(this.#parts.pullRequests, issue).some(({ state }) => state === 'open');
    return issues.every(
      ({ issue, verdict, run }) =>
        // Another run's commit was merged once, and has been taken off the base branch since.
        run === issues[0]?.run &&
        !isTaken(issue) &&
        (resolvesIssue(verdict) || !linked.has(verdict.shortId)),
    );
  }

  #mayHold(branch: string, shortId: string): boolean {
    const name = branch.slice(BRANCH_PREFIX.length);
    if (!BATCH_TIME.test(name)) return [name, name.slice(0, -8)].includes(shortId);
    const time = name.slice(0, 21).replace(BATCH_TIME, '$1-$2-$3T$4:$5:$6Z');
    return new Date(time) >= this.#parts.since;
  }

  /**
   * Each issue's commit. Empty where the branch has had a pull request after all, or would bring
   * back commits that were taken off the base branch: those lie under bugbot's own.
   */
  async #readCommits({ name, commit }: HostBranch) {
    const { history, base } = this.#parts;
    const isRelated = (await history.mergeBase(base, commit)) !== null;
    const commits = isRelated ? await history.commitsAhead(base, commit) : [];
    const isOwn = ({ message }: { message: string }) => issuesNamedBy(message).length > 0;
    const own = commits.slice(0, commits.findLastIndex(isOwn) + 1);
    const named = own.flatMap((ahead) =>
      issuesNamedBy(ahead.message).map((one) => [one, ahead] as const),
    );
    const isOneRuns = own.every(isOwn) && new Map(named).size === named.length;
    const ids = commits.map(({ id }) => id);
    return new Map(isOneRuns && !(await history.hasPullRequest(name, ids)) ? named : []);
  }

  async #readIssue(tip: string, shortId: string, commit: string) {
    const { history, source } = this.#parts;
    const issue = await source.find?.(shortId);
    const note = issue && (await readNote((file) => history.readFile(tip, file), issue));
    if (!issue || !note?.record) return [];
    const { record } = note;
    const verdict = noteVerdict(shortId, note);
    if (!verdict) return [];
    // An issue that was looked up has the counts of all time, and a note has no users.
    const counted = { ...issue, events: record.events, users: null };
    return [{ issue: counted, verdict, commit, run: record.date, period: record.period }];
  }
}
