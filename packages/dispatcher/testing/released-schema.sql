-- The schema of bugbot 0.1.0, at version 2. It never changes.
create schema bugbot;
create table bugbot.migrations (version integer primary key);
insert into bugbot.migrations values (1), (2);
create sequence bugbot.run_order;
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
create table bugbot.memory (key text primary key, value text not null);
alter table bugbot.runs add column reserved_usd double precision not null default 0;
