import { messageOf, safeLine, type Issue } from '@bugbot/core/internal';
import { endsTheRun, type FixContext } from '../stages/fix-context.js';
import { Identities } from '../history/identities.js';
import { DAY_MS, type KnownPull } from '../history/pull-request-history.js';
import { STATUS_PERIOD_MS } from '../status/track-record.js';
import { inPullRequest, type Verdict } from '../issues/verdict.js';
import { Memory, type MemoryParts, type Recollection } from './memory.js';
import { OpenPullLimit } from './open-pull-limit.js';
import { Orphans } from './orphans.js';
import type { Plan } from './plan.js';
import { unlistedNotes } from './unlisted-notes.js';

/** For this long, a pull request's missing back-link is taken to mean that its run was killed. */
const REPAIR_MS = 7 * DAY_MS;

export interface IssueSelection extends Required<
  Pick<Plan, 'orphans' | 'backLinks' | 'inEarlierPulls'>
> {
  /** In rank order. An issue has a verdict if it is left, and its past if it is new work. */
  issues: ({ issue: Issue } & (
    { verdict: Verdict } | Pick<Recollection, 'past'> | { isRetried: true }
  ))[];
}

interface SelectionParts extends MemoryParts, Pick<Plan, 'publish'> {
  baseBranch: string | null;
  /** Whether the run can work in a pull request that an earlier one opened. */
  mayGoBack: boolean;
}

/** Takes issues in rank order until `max-issues` have work to do. Those that are left don't count. */
export async function selectIssues(
  context: FixContext,
  parts: SelectionParts,
): Promise<IssueSelection> {
  const { settings } = context;
  const { history, source, pullRequests } = parts;
  const now = context.now().getTime();
  const remembered = new Date(now - Math.max(STATUS_PERIOD_MS, settings.revisitAfterMs));
  const identities = await Identities.read(context.repository, parts, remembered);
  const memory = new Memory(context, parts, identities);
  const since = new Date(now - settings.revisitAfterMs);
  const orphans = history && new Orphans({ ...parts, history, since });
  const selection: IssueSelection = { issues: [], orphans: [], backLinks: [], inEarlierPulls: [] };
  const base = { commit: parts.base, branch: parts.baseBranch };
  const unlistedIn = history && parts.mayGoBack ? unlistedNotes(history, pullRequests, base) : null;
  const linkBack = (issue: Issue, { number, url }: KnownPull, isFix: boolean) =>
    selection.backLinks.push({ issue, isFix, pullRequest: { number, url } });
  const seen = new Set<string>();
  const limit = new OpenPullLimit(settings, pullRequests.open.length, parts.publish);
  let taken = 0;

  const consider = async (issue: Issue) => {
    const { shortId } = issue;
    const open = identities
      .mentionsOf(issue)
      .find((m) => m.pull.state === 'open' && m.outcome !== 'timeout');
    if (open) {
      const { pull, outcome } = open;
      const isRetried = settings.namedByPerson && parts.mayGoBack && pull.run !== null;
      if (isRetried) {
        selection.issues.push({ issue, isRetried });
        selection.inEarlierPulls.push({
          shortId,
          notedAs: open.shortId,
          number: pull.number,
          isRetried,
        });
      } else selection.issues.push({ issue, verdict: inPullRequest(shortId, pull) });
      const isRecent = pull.run !== null && now - Date.parse(pull.createdAt) <= REPAIR_MS;
      if (isRecent) linkBack(issue, pull, outcome === 'fixed');
      return;
    }
    const theirs = await pullRequests.people.fixing(issue);
    if (theirs) {
      selection.issues.push({ issue, verdict: inPullRequest(shortId, theirs) });
      return;
    }
    const { wait, past } = await memory.recall(issue);
    if (wait && !settings.namedByPerson) {
      selection.issues.push({ issue, verdict: { shortId, outcome: 'skipped', ...wait } });
      return;
    }
    const notesPull = await unlistedIn?.(shortId);
    if (notesPull) {
      const { number } = notesPull;
      selection.issues.push({ issue, verdict: inPullRequest(shortId, notesPull) });
      selection.inEarlierPulls.push({ shortId, notedAs: shortId, number, isRetried: false });
      linkBack(issue, notesPull, false);
      return;
    }
    const orphan = await orphans?.holding(issue);
    const refusal = limit.admit(issue);
    // An orphan's work is paid for, so it is published whatever the limit.
    if (orphan) selection.orphans.push(orphan);
    else selection.issues.push(refusal ? { issue, verdict: refusal } : { issue, past });
    for (const held of orphan?.entries ?? []) seen.add(held.issue.shortId);
    taken += orphan?.entries.length ?? 1;
  };

  const isLate = (issue: Issue) => !settings.namedByPerson && memory.timedOutLately(issue);
  for await (const issue of lateOnesLast(source.issues(), isLate)) {
    if (seen.has(issue.shortId)) continue;
    seen.add(issue.shortId);
    try {
      await consider(issue);
    } catch (error) {
      selection.issues.push({ issue, verdict: await sourceFailure(context, issue, error) });
    }
    if (taken >= settings.maxIssues && !settings.namedByPerson) break;
  }
  return selection;
}

/** The verdict on an issue that could not be read. Throws where the error ends the run. */
export async function sourceFailure(
  { signal, secrets }: FixContext,
  { shortId }: Pick<Issue, 'shortId'>,
  error: unknown,
): Promise<Verdict> {
  if (signal.aborted || endsTheRun(error)) throw error;
  const reason = await safeLine(messageOf(error), secrets);
  return { shortId, outcome: 'failed', cause: 'source', reason };
}

async function* lateOnesLast(
  issues: AsyncIterable<Issue> | Iterable<Issue>,
  isLate: (issue: Issue) => boolean,
): AsyncIterable<Issue> {
  const late: Issue[] = [];
  for await (const issue of issues) {
    if (isLate(issue)) late.push(issue);
    else yield issue;
  }
  yield* late;
}
