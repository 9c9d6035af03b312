import { variantSummaries } from '@bugbot/prompt-builder/internal';
import { eventsOf, type BriefedIssue } from '../plan/plan.js';

/** These issues, as the prover takes them. */
export function crashesToProve(issues: BriefedIssue[]) {
  const withSeveral = issues.filter((one) => eventsOf(one).length > 1);
  return {
    crashes: new Map(issues.map(({ issue, event }) => [issue.shortId, event])),
    variants: new Map(withSeveral.map((one) => [one.issue.shortId, variantsOf(one)])),
  };
}

function variantsOf(briefed: BriefedIssue) {
  const summaries = variantSummaries(briefed.event, briefed.variants ?? []);
  return eventsOf(briefed).map((event, index) => ({ event, summary: summaries[index] ?? '' }));
}
