const DAY_MS = 86_400_000;

export function utcDay(time: Date): string {
  return time.toISOString().slice(0, 10);
}

export function daysBefore(time: Date, days: number): Date {
  return new Date(time.getTime() - days * DAY_MS);
}

/** Whole days in UTC, the last of which is today. */
export function lastDays(count: number, now: Date) {
  const today = utcDay(now);
  const midnight = (daysAgo: number) => daysBefore(new Date(today), daysAgo);
  return {
    today,
    days: Array.from({ length: count }, (_, index) => utcDay(midnight(count - 1 - index))),
    startsAt: midnight(count - 1),
    endsAt: midnight(-1),
  };
}

export type Period = ReturnType<typeof lastDays>;
