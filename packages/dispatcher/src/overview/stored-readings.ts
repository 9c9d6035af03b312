import { setImmediate as nextTurn } from 'node:timers/promises';
import { oneLine } from '@bugbot/core/internal';
import pLimit from 'p-limit';
import * as v from 'valibot';
import { FIXING_JOBS } from '../dispatch.js';
import { select, type Database, type Sql } from '../queue/database.js';
import { json, withoutNul } from '../queue/stored-run.js';
import { ReadingSchema, type Reading, type ReadingResult } from './reading.js';

const MAX_FAILURE = 500;
/** PGlite blocks the event loop, so webhooks get a turn between batches. */
const LOADED_AT_ONCE = 20;
/** The host dates a pull request, and its clock may be ahead of this machine's. */
const CLOCK_SKEW_MS = 60_000;

/** A repository's last good reading, and why the one after it failed. */
export interface LastReading {
  repository: string;
  good: { readAt: Date; reading: Reading } | null;
  failure: string | null;
}

/** The readings of all machines. Each is parsed once, since the overview needs them all for every answer. */
export class StoredReadings {
  private readonly parsed = new Map<string, NonNullable<LastReading['good']>>();
  private readonly inTurn = pLimit(1);

  constructor(private readonly database: Database) {}

  /** One for each of `repositories`. */
  async of(repositories: readonly string[]): Promise<LastReading[]> {
    const rows = await select(
      this.database,
      v.object({
        repository: v.string(),
        read_at: v.nullable(v.date()),
        failure: v.nullable(v.string()),
      }),
      `select repository, read_at, failure from unnest($1::text[]) repository
      left join bugbot.readings using (repository)`,
      [repositories],
    );
    await this.inTurn(() => {
      const changed = rows.filter(({ repository, read_at }) => {
        return read_at && read_at > (this.parsed.get(repository)?.readAt ?? new Date(0));
      });
      return this.load(changed.map(({ repository }) => repository));
    });
    return rows.map(({ repository, failure }) => {
      return { repository, failure, good: this.parsed.get(repository) ?? null };
    });
  }

  /** The repository that was last tried longest ago, if that was before `due`. No other machine gets it too. */
  async claim(repositories: readonly string[], due: Date, now: Date): Promise<string | undefined> {
    const [row] = await select(
      this.database,
      v.object({ repository: v.string() }),
      `insert into bugbot.readings as r (repository, tried_at)
      select repository, $3 from unnest($1::text[]) repository
      left join bugbot.readings using (repository) order by tried_at nulls first limit 1
      on conflict (repository) do update set tried_at = $3 where r.tried_at <= $2
      returning repository`,
      [repositories, due, now],
    );
    return row?.repository;
  }

  /** Of two readings that overlap, the one that started later stays. */
  save(repository: string, startedAt: Date, result: ReadingResult): Promise<void> {
    return this.database.transaction(async (sql) => {
      const failure = 'failure' in result ? withoutNul(oneLine(result.failure, MAX_FAILURE)) : null;
      const { rows } = await sql.executeSql(
        `insert into bugbot.readings as r (repository, tried_at, failure) values ($1, $2, $3)
        on conflict (repository) do update set tried_at = greatest(r.tried_at, $2), failure = $3
        where r.read_at is null or r.read_at < $2 returning 1`,
        [repository, startedAt, failure],
      );
      if (rows.length === 0 || 'failure' in result) return;
      const efforts = await madeElsewhere(sql, repository, result.reading.efforts);
      await sql.executeSql(
        'update bugbot.readings set read_at = $2, reading = $3 where repository = $1',
        [repository, startedAt, JSON.stringify({ ...result.reading, efforts })],
      );
      await saveCounts(sql, repository, result.reading);
    });
  }

  private async load(repositories: string[]): Promise<void> {
    for (let first = 0; first < repositories.length; first += LOADED_AT_ONCE) {
      const rows = await select(
        this.database,
        v.object({ repository: v.string(), readAt: v.date(), reading: json(ReadingSchema) }),
        `select repository, read_at as "readAt", reading from bugbot.readings
        where repository = any($1::text[])`,
        [repositories.slice(first, first + LOADED_AT_ONCE)],
      );
      for (const { repository, ...good } of rows) this.parsed.set(repository, good);
      await nextTurn();
    }
  }
}

/**
 * Those of the Action or the CLI. A pull request that was opened, or a follow-up that was pushed, during
 * a run of the dispatcher's is taken for that run's, whose report is counted instead.
 */
async function madeElsewhere(sql: Sql, repository: string, efforts: Reading['efforts']) {
  const times = efforts.map(({ at }) => Date.parse(at)).filter(Number.isFinite);
  if (times.length === 0) return [];
  const own = await select(
    sql,
    v.object({ queued_at: v.date(), ended_at: v.nullable(v.date()) }),
    `select queued_at, ended_at from bugbot.runs where repository = $1 and job = any($2::text[])
    and (ended_order is null and live is not null
      or ended_order is not null and ended_at >= $3)`,
    [repository, FIXING_JOBS, new Date(Math.min(...times) - CLOCK_SKEW_MS)],
  );
  const spans = own.map(({ queued_at, ended_at }) => ({
    from: queued_at.getTime(),
    to: (ended_at?.getTime() ?? Infinity) + CLOCK_SKEW_MS,
  }));
  const isOwn = (time: number) => spans.some(({ from, to }) => from <= time && time <= to);
  return efforts.filter(({ at }) => !isOwn(Date.parse(at)));
}

/** For `/api/statistics` and `/metrics`. */
async function saveCounts(sql: Sql, repository: string, { fixes }: Reading): Promise<void> {
  // Each other state, `unknown` too, is that of a merged fix.
  const merged = fixes.filter(({ state }) => state !== 'open' && state !== 'declined');
  const held = merged.filter(({ state }) => state === 'held');
  await sql.executeSql(
    `insert into bugbot.fixes values ($1, $2, $3, $4)
    on conflict (repository) do update set opened = $2, merged = $3, held = $4`,
    [repository, fixes.length, merged.length, held.length],
  );
}
