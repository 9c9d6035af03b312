import { redactEvent, safeLine, type Patch } from '@bugbot/core/internal';
import type { Batch, CombinedFix } from '../combine/batch.js';
import type { FixContext } from '../stages/fix-context.js';
import { groupContext, hiddenWordsOf, hideInVerdict } from '../safeguards/hide-words.js';
import type { Group, Plan } from '../plan/plan.js';
import { policyRefusal } from '../safeguards/policy-refusal.js';
import { withCheckedPatch } from '../safeguards/refused-patch.js';
import { publishable } from '../environment/stored-recipe.js';
import { safeAnalysis, safeProof, safeRefused } from '../safeguards/safe-prose.js';
import { checksFailed, hasNote, inConflict, type Verdict } from '../issues/verdict.js';
import { issueResults, type IssueResult } from '../issues/issue-result.js';

/** What may be published: every fixed issue is in exactly one change, and every change in order. */
export interface Inspected {
  results: IssueResult[];
  changes: CombinedFix[];
  recipe: Batch['recipe'];
}

/** Checks paths, sizes and text again: the batch may come from a machine that ran untrusted code. */
export async function inspect(context: FixContext, plan: Plan, batch: Batch): Promise<Inspected> {
  const results = issueResults(plan, batch.verdicts);
  const unplaced = new Map(
    results.flatMap(({ verdict }) =>
      verdict.outcome === 'fixed' ? [[verdict.shortId, verdict]] : [],
    ),
  );
  const revised = new Map<string, Verdict>();
  const changes: CombinedFix[] = [];
  const changeOf = new Map<string, IssueResult['change']>();
  /** A later change holds whole files, so with one of these it would bring a dropped edit back. */
  const droppedPaths = new Set<string>();
  /** Otherwise each change lies on the base commit. */
  const isStacked = plan.publish !== 'pr-per-fix';
  let tree = plan.base.commit;
  const groupOf = new Map(
    plan.groups.flatMap((group) => group.issues.map(({ issue }) => [issue.shortId, group])),
  );

  for (const { patch, subject, shortIds } of batch.changes) {
    const own = [...new Set(shortIds)].flatMap((shortId) => unplaced.get(shortId) ?? []);
    const groups = [...new Set(own.flatMap(({ shortId }) => groupOf.get(shortId) ?? []))];
    const refusal = await refusalFor(context, groups, tree, patch);
    if (refusal || own.length === 0 || patch.some(({ path }) => droppedPaths.has(path))) {
      if (isStacked) for (const { path } of patch) droppedPaths.add(path);
      if (refusal) for (const one of own) revised.set(one.shortId, checksFailed(one, refusal));
      continue;
    }
    const after = await context.repository.write(tree, patch);
    const diff = await context.repository.diff(tree, after);
    const change = { shortIds: own.map(({ shortId }) => shortId), diff };
    for (const shortId of change.shortIds) {
      unplaced.delete(shortId);
      changeOf.set(shortId, change);
    }
    if (isStacked) tree = after;
    changes.push({
      patch,
      shortIds: change.shortIds,
      subject: subject && (await safeLine(hiddenWordsOf(groups[0]).hide(subject), context.secrets)),
    });
  }

  const final = results.map(async ({ verdict, ...result }) => {
    const { shortId } = verdict;
    const dropped = unplaced.has(shortId) ? (revised.get(shortId) ?? inConflict(shortId)) : null;
    const group = groupOf.get(shortId);
    const own = group && 'refused' in verdict ? groupContext(context, group) : context;
    const checked = await withCheckedPatch(own, plan.base.commit, dropped ?? verdict);
    const diff = checked.outcome === 'deferred' && checked.refused?.diff;
    return safeResult(context, {
      ...result,
      change: diff ? { shortIds: [shortId], diff } : changeOf.get(shortId),
      verdict: hideInVerdict(hiddenWordsOf(group), checked),
    });
  });
  return {
    results: await Promise.all(final),
    changes,
    recipe: publishable(batch.recipe, context.secrets),
  };
}

/** Why the patch policy refuses the patch of these groups on top of `tree`, or null. */
export async function refusalFor(context: FixContext, groups: Group[], tree: string, patch: Patch) {
  const contexts = groups.length > 0 ? groups.map((one) => groupContext(context, one)) : [context];
  const refusals = await Promise.all(contexts.map((one) => policyRefusal(one, tree, patch)));
  return refusals.find(Boolean) ?? null;
}

export async function safeResult(
  { secrets }: FixContext,
  { issue, event, verdict, ...rest }: IssueResult,
): Promise<IssueResult> {
  const safe = { ...verdict, reason: await safeLine(verdict.reason, secrets) };
  if (hasNote(safe)) safe.analysis = await safeAnalysis(safe.analysis, secrets);
  if (safe.outcome === 'fixed') safe.proof = await safeProof(safe.proof, secrets);
  if (safe.outcome === 'deferred') safe.refused &&= await safeRefused(safe.refused, secrets);
  return {
    ...rest,
    issue: { ...issue, title: await safeLine(issue.title, secrets) },
    event: event && (await redactEvent(event, 'shapes')),
    verdict: safe,
  };
}
