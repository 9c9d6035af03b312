// What the dispatcher and a run's process tell each other.
import { UsageSchema } from '@bugbot/core/internal';
import * as v from 'valibot';
import { JOB_KINDS } from '../dispatch.js';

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
  /** The top issues, besides those named. */
  whole: v.boolean(),
  issues: v.array(v.string()),
  named: v.array(v.string()),
  kept: v.optional(v.string()),
  pullRequests: v.array(NamedPullSchema),
});

const ResultSchema = v.object({
  state: v.picklist(['done', 'failed']),
  summary: v.string(),
  report: v.unknown(),
  usage: UsageSchema,
  /** The run is tried again later. */
  isModelDown: v.boolean(),
  /** What it has paid for so far. The next try gets it with its order. */
  kept: v.optional(v.string()),
});

export const RunMessageSchema = v.variant('type', [
  v.object({ type: v.literal('update'), tasks: v.array(RunningTaskSchema), usage: UsageSchema }),
  v.object({ type: v.literal('warning'), message: v.string() }),
  v.object({ type: v.literal('fix-states'), states: v.record(v.string(), v.number()) }),
  v.object({ type: v.literal('result'), result: ResultSchema }),
]);

export type Order = v.InferOutput<typeof OrderSchema>;
export type RunResult = v.InferOutput<typeof ResultSchema>;
export type RunMessage = v.InferOutput<typeof RunMessageSchema>;
