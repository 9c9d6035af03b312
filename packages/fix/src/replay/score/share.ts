/** The normal quantile of a 95% interval. */
const Z = 1.959964;

/** So many of so many. */
export interface Share {
  count: number;
  of: number;
  /** Wilson's 95% interval for the rate, from 0 to 1. Null where there was nothing to count. */
  interval: { low: number; high: number } | null;
}

export function shareOf<Item>(items: Item[], counts: (item: Item) => boolean): Share {
  const [count, of] = [items.filter(counts).length, items.length];
  if (of === 0) return { count, of, interval: null };
  const centre = (count + Z ** 2 / 2) / (of + Z ** 2);
  const reach = (Z * Math.sqrt((count * (of - count)) / of + Z ** 2 / 4)) / (of + Z ** 2);
  const interval = {
    low: count === 0 ? 0 : centre - reach,
    high: count === of ? 1 : centre + reach,
  };
  return { count, of, interval };
}

/** Such as `4 of 5 (38–96%)`. The rate itself is left out: of a few crashes, it would mislead. */
export function describeShare({ count, of, interval }: Share): string {
  if (!interval) return 'none to count';
  return `${count} of ${of} (${Math.round(interval.low * 100)}–${Math.round(interval.high * 100)}%)`;
}
