// For bugbot's other packages. It can change in any release.
export * from './index.js';
export { explainIssue, type ExplainReport } from './explain/explain.js';
export type { FixSettings } from './stages/fix-context.js';
export type { Plan } from './plan/plan.js';
export { readPlan } from './plan/load-plan.js';
export { fixStatus, type StatusReport } from './status/status.js';
export { FIX_STATES } from './status/fix-state.js';
export type { StatusFix } from './status/status-fix.js';
export { statusMarkdown } from './status/status-markdown.js';
export { totalsRows } from './status/totals-rows.js';
export {
  fixTotals,
  type CountedFix,
  type Effort,
  type FixTotals,
  type Sum,
} from './status/fix-totals.js';
export type { PrepareEnvironment } from './environment/proof-environment.js';
export { findingSource, shortIdOf } from './issues/finding-source.js';
export type { FollowUpReport } from './follow-up/follow-up-report.js';
export { readFollowUpPlan, type FollowUpPlan } from './follow-up/plan/follow-up-plan.js';
export { runFollowUp, type FollowUpParts } from './follow-up/run-follow-up.js';
export { groupIds } from './plan/plan.js';
export { CaseResultSchema, type CaseResult } from './replay/case-result.js';
export { focusOfFix, problemOfParent, type Parent } from './replay/parent.js';
export { rerunCase, type PastCrash } from './replay/rerun-case.js';
export type { ReplayReport } from './replay/score/replay-report.js';
export { runReplay, type ReplayModel } from './replay/score/run-replay.js';
export { scorecard, type Scorecard } from './replay/score/scorecard.js';
export { findCases } from './replay/find/find-cases.js';
