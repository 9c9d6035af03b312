import { BugbotError } from '@bugbot/core';
import * as v from 'valibot';
import { recordPastEfforts } from '../overview/efforts.js';
import { select, type Database } from './database.js';
import { fillOutcomes } from './fill-outcomes.js';

/** Append only: a database's version is the number of these that it has had. */
const MIGRATIONS = [
  // JSON is kept as text, because jsonb refuses \u0000 and half a surrogate pair.
  `create sequence bugbot.run_order;
  create table bugbot.runs (
    id text primary key default gen_random_uuid(),
    repository text not null,
    job text not null,
    source text not null,
    state text not null default 'queued',
    queued_order bigint not null default nextval('bugbot.run_order'),
    ended_order bigint,
    queued_at timestamptz not null,
    not_before timestamptz,
    started_at timestamptz,
    ended_at timestamptz,
    heartbeat_at timestamptz,
    ticket text,
    is_cancelled boolean not null default false,
    losses integer not null default 0,
    back_offs integer not null default 0,
    scope text not null,
    live text,
    earlier_usage text,
    summary text
  );
  create unique index on bugbot.runs (repository, job, state) where ended_order is null;
  create index on bugbot.runs (ended_order) where ended_order is not null;
  create index on bugbot.runs (repository, ended_order) where ended_order is not null;
  create table bugbot.pull_requests (
    run_id text references bugbot.runs on delete cascade,
    request text not null,
    arrival bigint not null default nextval('bugbot.run_order')
  );
  create unique index on bugbot.pull_requests (run_id, md5(request));
  create table bugbot.reports (
    run_id text primary key references bugbot.runs on delete cascade,
    saved_at timestamptz not null,
    report text not null
  );
  create index on bugbot.reports (saved_at);
  create table bugbot.deliveries (digest text primary key, seen_at timestamptz not null);
  create index on bugbot.deliveries (seen_at);
  create table bugbot.spend (
    day text collate "C",
    repository text,
    cloud_cost_usd double precision not null,
    cloud_tokens double precision not null,
    local_tokens double precision not null,
    unpriced_runs integer not null,
    primary key (day, repository)
  );
  create table bugbot.totals (job text, state text, count integer not null, primary key (job, state));
  create table bugbot.fixes (
    repository text primary key,
    opened integer not null,
    merged integer not null,
    held integer not null
  );
  create table bugbot.memory (key text primary key, value text not null);`,
  'alter table bugbot.runs add column reserved_usd double precision not null default 0',
  'create table bugbot.logins (key text primary key, ends_at timestamptz not null)',
  `alter table bugbot.runs add column outcome text, add column error_kind text,
    add column spent_budget text, add column subjects text`,
  `alter table bugbot.runs add column lane text not null default '', add column asked text;
  drop index bugbot.runs_repository_job_state_idx;
  create unique index on bugbot.runs (repository, job, state, lane) where ended_order is null;
  create table bugbot.kept_work (
    run_id text primary key references bugbot.runs on delete cascade,
    work text not null
  );
  create table bugbot.machines (id text primary key, seen_at timestamptz not null)`,
  fillOutcomes,
  `create table bugbot.readings (
    repository text primary key,
    tried_at timestamptz not null,
    failure text,
    read_at timestamptz,
    reading text
  );
  create table bugbot.efforts (
    day text collate "C",
    repository text,
    attempted integer not null,
    cost_usd double precision not null,
    lacks_attempts boolean not null,
    lacks_cost boolean not null,
    primary key (day, repository)
  );
  create index on bugbot.runs (repository, job, ended_order)
    where state = 'done' or error_kind in ('setup', 'access')`,
  recordPastEfforts,
  `alter table bugbot.runs add column reached_model boolean not null default false;
  create index on bugbot.runs (repository, job, ended_order)
    where reached_model and (state in ('done', 'over-budget') or error_kind in ('setup', 'access'))`,
];

export function migrate(database: Database): Promise<void> {
  return database.transaction(async (sql) => {
    await sql.executeSql(`select pg_advisory_xact_lock(hashtext('bugbot.migrate'), 0);
      create schema if not exists bugbot;
      create table if not exists bugbot.migrations (version integer primary key)`);
    const [{ version } = { version: 0 }] = await select(
      sql,
      v.object({ version: v.number() }),
      'select version from bugbot.migrations order by version desc limit 1',
    );
    if (version > MIGRATIONS.length) {
      const message = `The database has schema version ${version}, from a newer bugbot; this one knows ${MIGRATIONS.length}. Upgrade bugbot on this machine.`;
      throw new BugbotError('setup', message);
    }
    for (const [index, migration] of MIGRATIONS.entries()) {
      if (index < version) continue;
      await (typeof migration === 'string' ? sql.executeSql(migration) : migration(sql));
      await sql.executeSql('insert into bugbot.migrations values ($1)', [index + 1]);
    }
  });
}
