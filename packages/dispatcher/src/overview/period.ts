import { utcDay } from '../queue/budget.js';

const DAY_MS = 86_400_000;

/** Whole days in UTC, the last of which is today. */
export function lastDays(count: number, now: Date) {
  const today = utcDay(now);
  const midnight = (daysAgo: number) => new Date(Date.parse(today) - daysAgo * DAY_MS);
  return {
    today,
    days: Array.from({ length: count }, (_, index) => utcDay(midnight(count - 1 - index))),
    startsAt: midnight(count - 1),
    endsAt: midnight(-1),
  };
}

export type Period = ReturnType<typeof lastDays>;
