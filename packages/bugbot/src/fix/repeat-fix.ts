import * as v from 'valibot';

const ReportSchema = v.object({
  issues: v.array(
    v.object({ shortId: v.string(), outcome: v.string(), cause: v.nullish(v.string()) }),
  ),
});

/**
 * The issues that a run took up. One that failed or was deferred is named as by a person, so no
 * note or pull request of that try holds it back. The others pass the usual rules, so a fix that is
 * out is not paid for again. Null where the first request says it best.
 */
export function repeatFix({ named }: { named: string[] }, reports: unknown[]) {
  const taken = reports
    .flatMap((report) => (v.is(ReportSchema, report) ? report.issues : []))
    .filter(({ outcome, cause }) => outcome !== 'skipped' || cause === 'budget');
  if (named.length > 0 || taken.length === 0) return null;
  const unsolved = taken.filter(({ outcome }) => outcome === 'failed' || outcome === 'deferred');
  const forced = new Set(unsolved.map(({ shortId }) => shortId));
  const others = new Set(taken.map(({ shortId }) => shortId).filter((id) => !forced.has(id)));
  return { whole: false, named: [...forced], issues: [...others] };
}
