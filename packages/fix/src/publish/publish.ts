import type { Batch } from '../combine/batch.js';
import type { FixContext } from '../fix-context.js';
import type { History } from '../history/history.js';
import type { IssueSource } from '../issue-source.js';
import type { Plan } from '../plan/plan.js';
import type { Publisher, PullRequestLink } from '../publisher.js';
import { isNoted, type Entry } from './entry.js';
import { inspect, safeEntry } from './inspect.js';
import { BackLinker } from './link-back.js';
import { propose, pullRequestText } from './propose.js';
import { recheck } from './recheck.js';

export interface PublishParts {
  /** Null for a dry run. */
  publisher: Publisher | null;
  /** Null where the issues cannot be commented on. */
  source: IssueSource | null;
  history: History | null;
}

/** Where one issue's commit went. */
export interface Placement {
  shortId: string;
  branch: string;
  commit: string | null;
  pullRequest: PullRequestLink | null;
}

/** Filled in step by step, so that a failure half way loses nothing that was done. */
export interface Published {
  entries: Entry[];
  placements: Placement[];
  recipe?: Batch['recipe'];
}

/** Commits, pushes, opens the pull requests and links back to them. Runs no repository code. */
export async function publish(
  context: FixContext,
  { publisher, source, history }: PublishParts,
  { plan, batch }: { plan: Plan; batch: Batch },
  result: Published,
): Promise<void> {
  const verdicts = await recheck(publisher && history, plan, batch.verdicts);
  const inspected = await inspect(context, plan, { ...batch, verdicts });
  const orphans = await Promise.all(
    plan.orphans.map(async (orphan) => {
      const safe = orphan.entries.map((entry) => safeEntry(context, { ...entry, event: null }));
      return { ...orphan, safe: await Promise.all(safe) };
    }),
  );
  result.entries = [...orphans.flatMap(({ safe }) => safe), ...inspected.entries];
  result.recipe = inspected.recipe;
  if (!publisher) return;

  const linker = new BackLinker(context, source);
  const place = async (placements: Placement[]) => {
    result.placements.push(...placements);
    for (const { issue, verdict } of result.entries.filter(isNoted)) {
      const pullRequest = placements.find(({ shortId }) => shortId === issue.shortId)?.pullRequest;
      if (pullRequest)
        await linker.link({ issue, isFix: verdict.outcome === 'fixed', pullRequest });
    }
  };

  for (const link of plan.backLinks) {
    if (await linker.link(link)) await publisher.complete?.(link.pullRequest);
  }
  for (const { branch, run, entries, safe } of orphans) {
    const text = pullRequestText(safe, { run, costUsd: null });
    const pullRequest = (await publisher.adopt?.({ ...text, base: plan.base, branch })) ?? null;
    await place(
      entries.map(({ issue, commit }) => ({ shortId: issue.shortId, branch, commit, pullRequest })),
    );
  }
  for (const proposal of await propose(context, plan, inspected)) {
    const { branch, commits, pullRequest } = await publisher.publish(proposal);
    await place(
      proposal.commits.flatMap(({ shortIds }, at) =>
        shortIds.map((shortId) => ({ shortId, branch, commit: commits[at] ?? null, pullRequest })),
      ),
    );
  }
}
