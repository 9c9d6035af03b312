import * as v from 'valibot';

/** What came of a run that has ended. Only `fixed` and `done` say that its work was done. */
export const RUN_OUTCOMES = [
  'fixed',
  'done',
  'nothing-to-do',
  'deferred',
  'partial',
  'failed',
  'over-budget',
  'timed-out',
  'cancelled',
  // An older bugbot called it done, and its report is gone.
  'unknown',
] as const;

export type RunOutcome = (typeof RUN_OUTCOMES)[number];

/** A Sentry issue or a pull request that a run is about, or has opened. */
export const RunSubjectSchema = v.object({
  kind: v.picklist(['issue', 'pull-request']),
  /** Such as `SHOP-1`, `#12` or `!12`. */
  label: v.string(),
  /** With http or https. Null where it is unknown. */
  url: v.nullable(v.string()),
});

export type RunSubject = v.InferOutput<typeof RunSubjectSchema>;

/** Of the files that a scan or a review has to read. */
export const RunProgressSchema = v.object({ read: v.number(), total: v.number() });

export type RunProgress = v.InferOutput<typeof RunProgressSchema>;

/** The limit of a repository that refused a run, or ended it halfway. */
export const SpentBudgetSchema = v.object({
  limit: v.picklist(['daily-budget', 'daily-runs']),
  renewsAt: v.string(),
});

export type SpentBudget = v.InferOutput<typeof SpentBudgetSchema>;
