import type { FixTotals, Sum } from './fix-totals.js';

const MINUTE_MS = 60_000;

/** The totals in words, for a terminal or for Markdown. */
export function totalsRows(totals: FixTotals): { figure: string; value: string }[] {
  const { held, recurred, unconfirmed, medianMergeMs, costPerMergedUsd } = totals;
  const nothingMerged = 'nothing is merged';
  return Object.entries({
    Attempted: inFigures(totals.attempted),
    Proposed: amount(totals.proposed),
    Proved: inFigures(totals.proved),
    Merged: amount(totals.merged),
    Held: inFigures(held),
    Recurred: inFigures({ value: recurred, isPartial: held.isPartial }),
    'Events a day removed': withDoubt(totals.eventsPerDayRemoved, unconfirmed.eventsPerDay),
    'Users spared': withDoubt(totals.usersSpared, unconfirmed.users),
    'Median time to merge': medianMergeMs === null ? nothingMerged : timeSpan(medianMergeMs),
    Cost: inFigures(totals.costUsd, inDollars),
    'Cost for each merged fix': costPerMergedUsd
      ? inFigures(costPerMergedUsd, inDollars)
      : nothingMerged,
  }).map(([figure, value]) => ({ figure, value }));
}

/** "At least 0" would say no more than "unknown". */
export function inFigures({ value, isPartial }: Sum, write = amount): string {
  if (value === null || (isPartial && value === 0)) return 'unknown';
  return isPartial ? `at least ${write(value)}` : write(value);
}

function withDoubt(sum: Sum, unconfirmed: number): string {
  if (unconfirmed === 0) return inFigures(sum);
  const part = unconfirmed === sum.value ? '' : `${amount(unconfirmed)} `;
  return `${inFigures(sum)} (${part}unconfirmed)`;
}

function amount(value: number): string {
  return value.toLocaleString('en-US', { maximumFractionDigits: value < 10 ? 2 : 0 });
}

function inDollars(value: number): string {
  return `$${value.toFixed(value > 0 && value < 0.01 ? 4 : 2)}`;
}

function timeSpan(ms: number): string {
  const minutes = ms / MINUTE_MS;
  if (minutes < 1) return 'under a minute';
  const hours = minutes / 60;
  const [count, unit] =
    hours < 1 ? [minutes, 'minute'] : hours < 48 ? [hours, 'hour'] : [hours / 24, 'day'];
  const maximumFractionDigits = unit === 'minute' ? 0 : 1;
  return count.toLocaleString('en-US', {
    style: 'unit',
    unit,
    unitDisplay: 'long',
    maximumFractionDigits,
  });
}
