import type { Issue } from '@bugbot/core';
import type { HostHistory } from '@bugbot/git-publisher/internal';
import { DAY_MS, type Mention } from '../history/pull-request-history.js';
import { MergedFix, type MergedFixParts } from '../history/merged-fix.js';
import { sinceMerge } from '../history/since-merge.js';
import type { IssueSource, Release } from '../issues/issue-source.js';

export const FIX_STATES = [
  'open',
  'declined',
  'awaiting-deploy',
  'held',
  'recurred',
  'unknown',
] as const;

export type FixState = (typeof FIX_STATES)[number];

/** A release must have been out this long before silence means anything. */
const QUIET_MS = 7 * DAY_MS;
/** Of each kind; more would be asked about only where a project releases from several branches. */
const RELEASES_TRIED = 5;
const MAX_RELEASES = 2000;

export interface StateParts {
  history: HostHistory;
  source: IssueSource;
  now: () => Date;
  code?: MergedFixParts['code'];
}

/** Works out what became of fixes, asking for the releases of a project's environment once. */
export class FixStates {
  readonly #parts: StateParts;
  readonly #releases = new Map<string, Promise<Release[]>>();

  constructor(parts: StateParts) {
    this.#parts = parts;
  }

  /** Only the issue of a merged fix is looked up, so no other is known to be closed. */
  async of(mention: Mention): Promise<{ state: FixState; isIssueClosed?: boolean }> {
    const { shortId, id, pull } = mention;
    if (pull.state !== 'merged') return { state: pull.state };
    const issue = (await this.#parts.source.find?.(shortId, id)) ?? null;
    return { state: await this.#ofMerged(mention, issue), isIssueClosed: issue?.isClosed ?? false };
  }

  async #ofMerged({ shortId, pull }: Mention, issue: Issue | null): Promise<FixState> {
    const { history, source, code = null } = this.#parts;
    const fix = new MergedFix(
      { history, code },
      { shortId, project: issue?.project, run: pull.run, pull },
    );
    if (await fix.isTakenOut()) return 'declined';
    if (!issue || !pull.mergeCommit || !pull.closedAt) return 'unknown';

    const mergedAt = new Date(pull.closedAt);
    const seen = await sinceMerge(source, issue, fix, mergedAt);
    if (seen.hasRecurred) return 'recurred';
    if (seen.endsUnmapped) return 'unknown';

    const environments = (await source.environments?.(issue)) ?? [];
    const arrivals = [];
    for (const environment of environments.length > 0 ? environments : [undefined]) {
      arrivals.push(await this.#arrival(issue, environment, fix, mergedAt));
    }
    // Events of a release that maps to no commit say nothing only if they ended before the fix was out.
    const isQuiet = (out: unknown) =>
      seen.unmappedAt === null || (out instanceof Date && seen.unmappedAt < out.getTime());
    if (!arrivals.every(isQuiet)) return 'unknown';
    if (arrivals.includes('awaiting-deploy')) return 'awaiting-deploy';
    return arrivals.includes('unknown') ? 'unknown' : 'held';
  }

  /** Since when a release with the fix is out in `environment`, if that is long enough ago. */
  async #arrival(
    { project }: Issue,
    environment: string | undefined,
    fix: MergedFix,
    mergedAt: Date,
  ): Promise<Date | 'awaiting-deploy' | 'unknown'> {
    const key = JSON.stringify([project, environment]);
    const listed = this.#releases.get(key) ?? this.#readReleases(project, environment);
    this.#releases.set(key, listed);
    let mapsToCommits = false;
    for (const release of await listed) {
      const outSince = new Date(release.outSince ?? NaN);
      const mayHold = this.#isSettled(release) && outSince >= mergedAt;
      if (!release.commit || (mapsToCommits && !mayHold)) continue;
      const hasFix = await fix.isIn(release.commit);
      if (hasFix && mayHold) return outSince;
      mapsToCommits ||= hasFix !== null;
    }
    return mapsToCommits ? 'awaiting-deploy' : 'unknown';
  }

  /** The newest releases that have been out for the quiet period, then the newest that have not. */
  async #readReleases(project: string, environment: string | undefined): Promise<Release[]> {
    const young: Release[] = [];
    const settled: Release[] = [];
    let count = 0;
    for await (const release of this.#parts.source.releases?.(project, environment) ?? []) {
      if (this.#isSettled(release)) settled.push(release);
      else if (young.length < RELEASES_TRIED) young.push(release);
      if (settled.length === RELEASES_TRIED || ++count === MAX_RELEASES) break;
    }
    return [...settled, ...young];
  }

  #isSettled({ outSince }: Release): boolean {
    return this.#parts.now().getTime() - Date.parse(outSince ?? '') >= QUIET_MS;
  }
}
