import { EVIDENCE_LEVELS, UsageSchema } from '@bugbot/core/internal';
import * as v from 'valibot';

export const CaseResultSchema = v.object({
  /** The team's fix. */
  commit: v.string(),
  model: v.nullable(v.string()),
  outcome: v.picklist(['fixed', 'deferred', 'skipped', 'failed']),
  evidence: v.nullable(v.picklist(EVIDENCE_LEVELS)),
  /** As in a fix report, or `future-visible`. Null for a fixed crash. */
  cause: v.nullable(v.string()),
  reason: v.string(),
  challenge: v.nullable(v.picklist(['held', 'not-run', 'off'])),
  /** What the team's test says of the patch. Null unless the crash is fixed. */
  verdict: v.nullable(v.picklist(['agrees', 'differs', 'unjudged'])),
  verdictReason: v.nullable(v.string()),
  teamDiff: v.string(),
  /** Also of a patch that was refused. */
  bugbotDiff: v.nullable(v.string()),
  usage: UsageSchema,
  /** Of the fix job, without set-up and without the team's test. */
  durationMs: v.number(),
});

/** What one model, or the known fix, made of one past crash. */
export type CaseResult = v.InferOutput<typeof CaseResultSchema>;
