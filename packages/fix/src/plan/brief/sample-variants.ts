import { redactEvent, type CrashEvent } from '@bugbot/core/internal';
import { distinctVariants } from '@bugbot/prompt-builder/internal';

/** How many events a source is asked for. */
export const SAMPLE_SIZE = 5;

/**
 * Those of `sampled` that are variants of `first`. All are mapped, and not redacted. They are compared
 * by their shapes, as nearly any two events differ in a value.
 */
export async function sampleVariants(
  first: CrashEvent,
  sampled: CrashEvent[],
): Promise<CrashEvent[]> {
  const byShapes = new Map<CrashEvent, CrashEvent>();
  for (const event of sampled) byShapes.set(await redactEvent(event, 'shapes'), event);
  const distinct = distinctVariants(await redactEvent(first, 'shapes'), [...byShapes.keys()]);
  return distinct.flatMap((shapes) => byShapes.get(shapes) ?? []);
}
