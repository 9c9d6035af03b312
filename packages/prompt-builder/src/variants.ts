import { oneLine, type CrashEvent } from '@bugbot/core/internal';
import { render } from './render.js';
import type { StackDetail } from './stack-view.js';
import { differences, headline, type Difference } from './variant-differences.js';

/** Besides the first event. */
const MAX_VARIANTS = 4;
const SUMMARY_DIFFERENCES = 2;
const SUMMARY_LENGTH = 160;

/** Those of `others` that differ from `first` and from each other, in their order. At most four. */
export function distinctVariants(first: CrashEvent, others: CrashEvent[]): CrashEvent[] {
  const kept = [first];
  for (const other of others) {
    if (kept.length > MAX_VARIANTS) break;
    if (kept.every((one) => differences(one, other).length > 0)) kept.push(other);
  }
  return kept.slice(1);
}

/** The part of a brief on its variants, or null where there are none. */
export function variantsText(
  first: CrashEvent,
  others: CrashEvent[],
  { frames, valueLength }: StackDetail,
): string | null {
  if (others.length === 0) return null;
  const shown = Math.ceil(frames / 2);
  const variants = others.map((other, index) => {
    const found = differences(first, other);
    return {
      number: index + 2,
      differences: found.slice(0, shown).map((one) => lineOf(one, Math.ceil(valueLength / 2))),
      more: Math.max(0, found.length - shown),
    };
  });
  return render('brief-variants.hbs', { variants });
}

/** A line for each variant, the first included, by which a pull request tells them apart. */
export function variantSummaries(first: CrashEvent, others: CrashEvent[]): string[] {
  const summary = (other: CrashEvent) =>
    differences(first, other)
      .slice(0, SUMMARY_DIFFERENCES)
      .map((one) => oneLine(one.summary ?? `${one.what}: ${one.here}`, SUMMARY_LENGTH))
      .join('; ');
  return [headline(first), ...others.map((other) => summary(other) || headline(other))];
}

function lineOf({ what, here, first }: Difference, length: number): string {
  const known = first === undefined ? '' : ` (variant 1: ${oneLine(first, Math.ceil(length / 2))})`;
  return `${oneLine(what, 100)}: ${oneLine(here, length)}${known}`;
}
