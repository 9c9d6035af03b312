import type { Evidence, Issue } from '@bugbot/core';
import {
  BRANCH_PREFIX,
  type HostHistory,
  type OpenPullRequest,
  type PastPullRequest,
} from '@bugbot/git-publisher/internal';
import type { Impact } from './impact.js';
import { readIssueTable, type IssueRow } from './issue-table.js';
import { MARKS, readMarker, type Mark, type Marker } from './marker.js';
import { PeoplesPulls } from './peoples-pulls.js';

export const DAY_MS = 86_400_000;

/** `run` and `costUsd` are null where the pull request has no marker. */
export interface KnownPull extends Omit<PastPullRequest, 'body'> {
  /** Known only while it is open. */
  title?: string;
  run: string | null;
  costUsd: number | null;
  followUps?: Marker['followUps'];
  attempted?: number;
  recipe?: Marker['recipe'];
  /** Its body has been rewritten since it was opened. */
  isRevised?: boolean;
}

/** One issue in one pull request. */
export interface Mention {
  /** As the issue was called then. */
  shortId: string;
  id: string | null;
  outcome: 'fixed' | 'deferred' | 'timeout';
  evidence: Evidence | null;
  pull: KnownPull;
  /** Its row in the body's table, where it has one. */
  row?: IssueRow;
  impact?: Impact;
  /** A person took it out. `pull` is then as if it had been closed at that moment. */
  isDropped?: true;
}

/** What earlier pull requests did about which issue. bugbot keeps no state of its own. */
export class PullRequestHistory {
  /** The most recently closed or opened first. */
  readonly mentions: readonly Mention[];
  readonly people: PeoplesPulls;

  private constructor(mentions: Mention[], others: OpenPullRequest[]) {
    this.people = new PeoplesPulls(others);
    this.mentions = mentions.toSorted((a, b) => lastChange(b.pull) - lastChange(a.pull));
  }

  /** With no `history`, an empty one. */
  static async read(history: HostHistory | null, closedSince: Date): Promise<PullRequestHistory> {
    // A pull request that is closed during the listing comes twice.
    const mentions = new Map<number, Mention[]>();
    const open: OpenPullRequest[] = [];
    const titles = new Map<number, string>();
    const onOpen = (pull: OpenPullRequest) => {
      open.push(pull);
      titles.set(pull.number, pull.title);
    };
    const pulls = history?.pullRequests({ branchPrefix: BRANCH_PREFIX, closedSince, onOpen }) ?? [];
    for await (const { body, ...facts } of pulls) {
      const marker = readMarker(body);
      const { run = null, costUsd = null, followUps, attempted, recipe, head } = marker ?? {};
      const title = titles.get(facts.number);
      const pull = {
        ...facts,
        title,
        run,
        costUsd,
        followUps,
        attempted,
        recipe,
        ...(head && { isRevised: true }),
      };
      mentions.set(pull.number, marker ? marked(pull, marker, body) : tabled(pull, body));
    }
    const others = open.filter(({ number }) => !mentions.get(number)?.length);
    return new PullRequestHistory([...mentions.values()].flat(), others);
  }

  /** bugbot's own, the first that was opened first. */
  get open(): KnownPull[] {
    const pulls = new Set(this.mentions.map(({ pull }) => pull));
    return [...pulls].filter(({ state }) => state === 'open').sort((a, b) => a.number - b.number);
  }

  /** Under whatever short id. `Identities` also follows merges. */
  about(issue: Pick<Issue, 'id' | 'shortId'>): Mention[] {
    return this.mentions.filter(({ id, shortId }) =>
      id && issue.id ? id === issue.id : shortId === issue.shortId,
    );
  }

  /** That of the newest pull request which has one. */
  get recipe(): Marker['recipe'] {
    const pulls = this.mentions.map(({ pull }) => pull).filter(({ recipe }) => recipe);
    return pulls.toSorted((a, b) => b.number - a.number)[0]?.recipe;
  }
}

export function lastChange({ closedAt, createdAt }: KnownPull): number {
  return Date.parse(closedAt ?? createdAt);
}

function marked(pull: KnownPull, marker: Marker, body: string): Mention[] {
  const { issues, ids, impact, declined = [] } = marker;
  const rows = new Map(readIssueTable(body).map((row) => [row.shortId, row]));
  const mention = (mark: Mark, shortId: string): Mention => ({
    shortId,
    id: ids?.[shortId] ?? rows.get(shortId)?.id ?? null,
    pull,
    row: rows.get(shortId),
    impact: impact?.[shortId],
    ...(mark === 'deferred' || mark === 'timeout'
      ? { outcome: mark, evidence: null }
      : { outcome: 'fixed', evidence: mark }),
  });
  const dropped = declined.map(({ was, shortId, date, commit = pull.headCommit }): Mention => {
    const ended = { closedAt: date, headCommit: commit, mergeCommit: null };
    return {
      ...mention(was, shortId),
      isDropped: true,
      pull: { ...pull, ...ended, state: 'declined' },
    };
  });
  return [
    ...MARKS.flatMap((mark) => (issues[mark] ?? []).map((shortId) => mention(mark, shortId))),
    ...dropped,
  ];
}

function tabled(pull: KnownPull, body: string): Mention[] {
  return readIssueTable(body).map((row) => ({
    shortId: row.shortId,
    id: row.id ?? null,
    outcome: row.isFix ? 'fixed' : 'deferred',
    evidence: null,
    pull,
    row,
  }));
}
