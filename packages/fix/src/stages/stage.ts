import type { STAGES } from '@bugbot/config/internal';
import type * as v from 'valibot';
import type { RunSummary } from '../report/run-summary.js';
import type { FixContext } from './fix-context.js';

export type StageName = (typeof STAGES)[number];

/**
 * One step of a job. All that it knows of other stages comes from their files in `out`, so
 * each can run on a machine of its own. `Parts` are its tools, such as an agent or a publisher.
 */
export interface Stage<In, Out extends { version: 1 }, Parts, Result = Partial<RunSummary>> {
  /** Reads what earlier stages left. Throws where that is missing, broken, or of another run. */
  load(context: FixContext): Promise<In>;
  schema: v.GenericSchema<unknown, Out>;
  /** Where an output goes in `out`. Null where only the report takes it. */
  fileOf(output: Out): string | null;
  /** Saves each output as soon as it is finished, and returns what changes in the report. */
  run(
    context: FixContext,
    parts: Parts,
    input: In,
    save: (output: Out) => Promise<void>,
  ): Promise<Result>;
}
