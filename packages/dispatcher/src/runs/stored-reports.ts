import { ERROR_KINDS, UsageSchema, type Report } from '@bugbot/core/internal';
import * as v from 'valibot';

/** What is particular to a job passes through. */
export const ReportSchema = v.looseObject({
  version: v.literal(1),
  job: v.string(),
  usage: UsageSchema,
  error: v.nullable(v.looseObject({ kind: v.picklist(ERROR_KINDS), message: v.string() })),
});

const SeveralSchema = v.object({ reports: v.array(ReportSchema) });

/** A run's one report: the job's own, or a list where it made several. */
export function packReports(reports: Report[]): unknown {
  return reports.length > 1 ? { reports } : (reports[0] ?? null);
}

/** Empty where it is missing, or was too large to store. */
export function unpackReports(stored: unknown): Report[] {
  if (v.is(SeveralSchema, stored)) return stored.reports;
  return v.is(ReportSchema, stored) ? [stored] : [];
}
