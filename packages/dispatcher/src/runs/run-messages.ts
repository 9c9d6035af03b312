// What the dispatcher and a run's process tell each other.
import { UsageSchema } from '@bugbot/core/internal';
import * as v from 'valibot';
import { JOB_KINDS } from '../dispatch.js';
import { RunProgressSchema } from '../run-outcome.js';
import { ReportSchema } from './stored-reports.js';

export const NamedPullSchema = v.object({ number: v.number(), event: v.optional(v.unknown()) });
export const RunningTaskSchema = v.object({
  task: v.string(),
  title: v.string(),
  phase: v.string(),
});

export const OrderSchema = v.object({
  job: v.picklist(JOB_KINDS),
  repo: v.string(),
  config: v.optional(v.string()),
  options: v.record(v.string(), v.unknown()),
  out: v.string(),
  maxCostUsd: v.number(),
  /** The sentence for when that is spent, where a step's own `max-cost` would mislead. */
  costLimitReason: v.optional(v.string()),
  /** The top issues, besides those named. */
  whole: v.boolean(),
  issues: v.array(v.string()),
  named: v.array(v.string()),
  /** The steps' reports from the attempt whose files are in `out`. */
  earlier: v.array(ReportSchema),
  pullRequests: v.array(NamedPullSchema),
});

/** Tells a run's process to stop, and why. */
export const StopSchema = v.object({ stop: v.string() });

export const RunMessageSchema = v.variant('type', [
  v.object({
    type: v.literal('update'),
    tasks: v.array(RunningTaskSchema),
    progress: v.nullable(RunProgressSchema),
    usage: UsageSchema,
  }),
  v.object({ type: v.literal('warning'), message: v.string() }),
  /** A step's report is sent at once, so that it outlives a process that is killed later. */
  v.object({ type: v.literal('report'), step: v.number(), report: ReportSchema }),
  /** It has taken every step that its budget allowed. */
  v.object({ type: v.literal('finished') }),
]);

export type Order = v.InferOutput<typeof OrderSchema>;
export type RunMessage = v.InferOutput<typeof RunMessageSchema>;
