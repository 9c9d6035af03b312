import { messageOf } from '@bugbot/core/internal';
import * as v from 'valibot';

const CausedSchema = v.object({ cause: v.nonNullish(v.unknown()) });

/** Fetch says only "fetch failed", and keeps the reason in its causes. */
export function rootMessage(error: unknown): string {
  return v.is(CausedSchema, error) ? rootMessage(error.cause) : messageOf(error);
}
