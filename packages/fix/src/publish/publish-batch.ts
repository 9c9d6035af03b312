import {
  BugbotError,
  isHostOutage,
  messageOf,
  safeLine,
  withoutSentryLinks,
} from '@bugbot/core/internal';
import type { CodeHost, HostHistory } from '@bugbot/git-publisher/internal';
import type { Batch } from '../combine/batch.js';
import { addToNotesPull } from '../earlier-pulls/add-to-notes-pull.js';
import type { IssueResult } from '../issues/issue-result.js';
import type { IssueSource } from '../issues/issue-source.js';
import type { Orphan, Plan } from '../plan/plan.js';
import type { FixContext } from '../stages/fix-context.js';
import { deliver, type DeliveryParts, type OutgoingBranch } from './deliver.js';
import { finishEarlierRuns } from './finish-earlier-runs.js';
import { inspect, safeResult } from './inspect.js';
import { BackLinker } from './link-back.js';
import { propose, pullRequestText, type ProposalOfIssues } from './propose.js';
import type { Published } from './published.js';
import type { Publisher } from './publisher.js';
import { recheck } from './recheck.js';

/** How often what is left of a withdrawn pull request is published again. */
const MAX_REPEATS = 3;

export interface Destination {
  /** Null for a dry run. */
  publisher: Publisher | null;
  /** Null where the issues cannot be commented on. */
  source: IssueSource | null;
  history: HostHistory | null;
  /** The host that `publisher` writes to. With it, a run can add to an earlier pull request. */
  host?: CodeHost;
}

/** `onStep` gets all that is published so far, so that a failure half way loses nothing. */
export async function publishBatch(
  context: FixContext,
  { publisher, source, history, host }: Destination,
  { plan, batch }: { plan: Plan; batch: Batch },
  onStep: (soFar: Published) => void,
): Promise<Published> {
  const inspectNow = async (options: { mayRepeat: boolean }) => {
    const verdicts = await recheck(publisher && history, plan, batch.verdicts, options);
    return inspect(context, plan, { ...batch, verdicts });
  };
  const inspected = await inspectNow({ mayRepeat: true });
  const orphans = await Promise.all(plan.orphans.map((orphan) => withSafeResults(context, orphan)));
  const results = [...orphans.flatMap((orphan) => orphan.results), ...inspected.results];
  let published: Published = { version: 1, results, placements: [], recipe: inspected.recipe };
  onStep(published);
  if (!publisher) return published;

  const linker = new BackLinker(context, source, publisher);
  const parts = { publisher, history, linker, plan };
  const failures: unknown[] = [];
  const record = (revised: IssueResult[], placed: Published['placements'] = []) => {
    const byShortId = new Map(revised.map((result) => [result.issue.shortId, result]));
    const results = published.results.map((old) => byShortId.get(old.issue.shortId) ?? old);
    published = { ...published, results, placements: [...published.placements, ...placed] };
    onStep(published);
  };
  /** A failure costs only its own branch. Returns the issues whose pull request was withdrawn. */
  const sendAll = async (branches: OutgoingBranch[]) => {
    const withdrawn: string[] = [];
    for (const { shortIds, write } of branches) {
      const own = published.results.filter(({ issue }) => shortIds.includes(issue.shortId));
      const delivery = await deliver(context, parts, own, write);
      record(delivery.revised ?? [], delivery.placements);
      if (delivery.isWithdrawn) withdrawn.push(...shortIds);
      if (!('failure' in delivery)) continue;
      context.signal.throwIfAborted();
      failures.push(delivery.failure);
    }
    return withdrawn;
  };
  const branchesOf = async (work: typeof inspected) => {
    const notes = host && (await addToNotesPull(context, { host, source, plan }, work));
    if (notes) return [notes];
    return (await propose(context, plan, work)).map((proposal) => newBranch(parts, proposal));
  };

  await sendAll(orphans.map((orphan) => adoptedBranch(parts, orphan)));
  let withdrawn = await sendAll(await branchesOf(inspected));
  const isWithdrawn = (shortId: string) => withdrawn.includes(shortId);
  for (let repeats = 0; withdrawn.length > 0 && repeats < MAX_REPEATS; repeats++) {
    const rest = await inspectNow({ mayRepeat: false });
    record(rest.results.filter(({ issue }) => isWithdrawn(issue.shortId)));
    const branches = await branchesOf(rest);
    withdrawn = await sendAll(branches.filter(({ shortIds }) => shortIds.some(isWithdrawn)));
  }
  await finishEarlierRuns(context, parts);
  throwFirst(context, failures);
  return published;
}

async function withSafeResults(context: FixContext, orphan: Orphan) {
  const results = orphan.entries.map((one) => safeResult(context, { ...one, event: null }));
  const subject =
    orphan.subject && withoutSentryLinks(await safeLine(orphan.subject, context.secrets));
  return { ...orphan, subject, results: await Promise.all(results) };
}

function adoptedBranch(
  { publisher, plan }: DeliveryParts,
  { branch, run, subject, entries, impact, results }: Orphan & { results: IssueResult[] },
): OutgoingBranch {
  const commits = entries.map(({ issue: { shortId }, commit }) => ({ shortId, commit }));
  const text = {
    ...pullRequestText(results, { run, costUsd: null, impact }),
    ...(subject && { title: subject }),
  };
  return {
    shortIds: commits.map(({ shortId }) => shortId),
    write: async () => {
      const pullRequest = (await publisher.adopt?.({ ...text, base: plan.base, branch })) ?? null;
      return { branch, pullRequest, commits };
    },
  };
}

function newBranch({ publisher }: DeliveryParts, proposal: ProposalOfIssues): OutgoingBranch {
  return {
    shortIds: proposal.commits.flatMap(({ shortIds }) => shortIds),
    write: async () => {
      const { commits: ids, branch, pullRequest } = await publisher.publish(proposal);
      const commits = proposal.commits.flatMap(({ shortIds }, at) =>
        shortIds.map((shortId) => ({ shortId, commit: ids[at] ?? null })),
      );
      return { branch, pullRequest, commits };
    },
  };
}

/** The other failures are warnings. An outage goes first, since publishing again can mend it. */
function throwFirst({ onProgress }: FixContext, failures: unknown[]): void {
  if (failures.length === 0) return;
  const first = failures.find(isHostOutage) ?? failures[0];
  const others = failures.filter((failure) => failure !== first);
  for (const error of others) onProgress({ type: 'warning', message: messageOf(error) });
  if (others.length === 0 || !(first instanceof BugbotError)) throw first;
  const message = `${failures.length} branches were not published to the end. The first: ${first.message}`;
  throw new BugbotError(first.kind, message, { cause: first });
}
