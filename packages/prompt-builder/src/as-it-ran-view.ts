import type { Frame } from '@bugbot/core/internal';
import * as v from 'valibot';
import { render } from './render.js';

/** The lines of the stack whose files have changed since the event's release, innermost first. */
export const AsItRanSchema = v.object({
  commit: v.string(),
  lines: v.array(
    v.object({
      path: v.string(),
      was: v.object({ number: v.number(), code: v.string() }),
      now: v.object({ number: v.number(), code: v.string() }),
      fate: v.picklist(['kept', 'changed', 'removed']),
    }),
  ),
});

export type AsItRan = v.InferOutput<typeof AsItRanSchema>;

const LINES_BY_LEVEL = [3, 2, 1, 1];

export function asItRanSection({ commit, lines }: AsItRan, level: number): string {
  return render('brief-as-it-ran.hbs', {
    commit: commit.slice(0, 12),
    lines: lines.slice(0, LINES_BY_LEVEL[level]),
  });
}

/** The number that a frame's line has in today's file, where git could tell. */
export function numberNow(asItRan: AsItRan | undefined, { path, line }: Frame): number | null {
  const found = asItRan?.lines.find((one) => one.path === path && one.was.number === line);
  return found?.now.number ?? null;
}
