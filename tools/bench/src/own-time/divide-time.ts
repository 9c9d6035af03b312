import type { TimedCommand } from './timed-bwrap.js';

export type Owner = 'project' | 'agent' | 'bugbot';

export interface Stretch {
  owner: Owner;
  seconds: number;
  /** Null where nothing ran in the sandbox. */
  line: string | null;
}

/** Where commands overlap, the first of these has the time. */
const OWNERS: Owner[] = ['project', 'agent', 'bugbot'];

/** Gives each moment from `start` to `end` to one owner. */
export function divideTime(
  { start, end }: { start: number; end: number },
  commands: (TimedCommand & { owner: Owner })[],
): Stretch[] {
  const ranked = commands.toSorted((a, b) => OWNERS.indexOf(a.owner) - OWNERS.indexOf(b.owner));
  const edges = commands
    .flatMap((command) => [command.start, command.end])
    .filter((edge) => edge > start && edge < end);
  const stretches: Stretch[] = [];
  let from = start;
  for (const to of new Set([...edges.toSorted((a, b) => a - b), end])) {
    const running = ranked.find((command) => command.start <= from && command.end >= to);
    const { owner, line } = running ?? { owner: 'bugbot', line: null };
    const last = stretches.at(-1);
    if (last?.line === line) last.seconds += to - from;
    else stretches.push({ owner, line, seconds: to - from });
    from = to;
  }
  return stretches;
}

export function secondsOf(owner: Owner, stretches: Stretch[]): number {
  return stretches.reduce((sum, each) => sum + (each.owner === owner ? each.seconds : 0), 0);
}
