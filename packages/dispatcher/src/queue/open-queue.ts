import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, type OnProgress } from '@bugbot/core/internal';
import type { Dispatch, Trigger } from '../dispatch.js';
import type { RunSubject } from '../run-outcome.js';
import { readOverview } from '../overview/read-overview.js';
import { StoredReadings } from '../overview/stored-readings.js';
import { attemptRun, LEASE_BEATS } from './attempt-run.js';
import type { RepositoryBudget } from './budget.js';
import { openDatabase, type DatabasePlace } from './database.js';
import { prune, readHistory } from './history.js';
import { storedLogins } from './logins.js';
import { migrate } from './migrate.js';
import { repeat } from './repeat.js';
import { RunStore, type AttemptEnd, type Claim, type Execute } from './run-store.js';
import { openTickets } from './tickets.js';
import { withWaits } from './waits.js';
import { workerMachines } from './worker-machines.js';

const PRUNE_MS = 3_600_000;
/** How long `stop` waits for an aborted run. One that outlasts it is taken back as lost. */
const ABORT_MS = 15_000;

interface QueueOptions {
  /** PostgreSQL, which machines can share, or a folder for PGlite, which one process has alone. */
  database: DatabasePlace;
  repositories: readonly RepositoryBudget[];
  /** The most runs at once on this machine. */
  workers: number;
  execute: Execute;
  /** Follows an attempt once its result is stored. The worker takes no other run meanwhile. */
  afterAttempt?: (work: Claim['work'], end: AttemptEnd, signal: AbortSignal) => Promise<void>;
  /** Names what a trigger asks for, until its run has a report. */
  subjectsOf?: (trigger: Trigger) => RunSubject[];
  now: () => Date;
  onProgress: OnProgress;
  /** Paces heartbeats, live updates and polling. The same on all machines; 1 s by default. */
  heartbeatMs?: number;
  /** The first wait for a model that is down; a minute by default. */
  backOffMs?: number;
  /** How long `stop` lets a run go on; 5 s by default. */
  graceMs?: number;
}

export interface Queue extends Omit<Dispatch, 'repositories'> {
  /** Starts the workers. Triggers are stored before that, too. */
  start(): Promise<void>;
  /** Lets current runs finish or requeues them, then closes the database. */
  stop(): Promise<void>;
  /** Stores a value. Of all machines that store the same new value, only one gets true. */
  remember(key: string, value: string): Promise<boolean>;
  readonly readings: StoredReadings;
}

export async function openQueue(options: QueueOptions): Promise<Queue> {
  const { execute, now, onProgress, subjectsOf } = options;
  const { heartbeatMs = 1000, backOffMs = 60_000, graceMs = 5000 } = options;
  const database = await openDatabase(options.database, onProgress);
  const tickets = await migrate(database)
    .then(() => openTickets(database))
    .catch(async (error: unknown) => {
      await database.close();
      throw error;
    });
  const budgets = new Map(options.repositories.map((budget) => [budget.name, budget]));
  const store = new RunStore({ database, tickets, budgets, backOffMs, now, subjectsOf });
  const machines = workerMachines(database, heartbeatMs * LEASE_BEATS);
  const isWorking = options.workers > 0;
  const hasWorkers = async () => isWorking || machines.hasAny();
  const history = readHistory(database, now);
  const readings = new StoredReadings(database);

  const draining = new AbortController();
  const shutDown = new AbortController();
  setMaxListeners(0, draining.signal, shutDown.signal);
  const loops: Promise<void>[] = [];
  let stopped: Promise<void> | undefined;
  const warn = (message: string) => onProgress({ type: 'warning', message });
  const onError = (error: unknown) => warn(`The queue's database failed: ${messageOf(error)}`);
  const every = (everyMs: number, step: () => Promise<unknown>) =>
    loops.push(repeat({ everyMs, until: draining.signal, onError }, step));

  async function work() {
    const claim = await store.claim();
    if (claim === 'empty') return 'pause';
    if (claim === 'skipped') return 'again';
    const parts = { store, execute, heartbeatMs, shutDown: shutDown.signal, onError };
    const end = await attemptRun(parts, claim);
    if (!shutDown.signal.aborted) await options.afterAttempt?.(claim.work, end, shutDown.signal);
    return 'again';
  }

  async function recover(silentMs: number) {
    for (const { job, repository } of await store.recover(silentMs)) {
      warn(`The worker of a ${job} of ${repository} is gone, so the run was taken back.`);
    }
  }

  async function stop() {
    draining.abort();
    const drained = Promise.all(loops);
    const within = (ms: number) => Promise.race([drained, sleep(ms, null, { ref: false })]);
    await within(graceMs);
    shutDown.abort();
    await within(ABORT_MS);
    if (isWorking) await machines.leave().catch(onError);
    await database.close();
  }

  return {
    ...history,
    ...withWaits(history, { sql: database, now, hasWorkers }),
    ...readOverview({ database, readings, repositories: options.repositories, now }),
    logins: storedLogins(database, now),
    trigger: (trigger) => store.trigger(trigger),
    again: (id) => store.again(id),
    tryNow: (id) => store.tryNow(id),
    cancel: (id) => store.cancel(id),
    readings,
    async remember(key, value) {
      const { rows } = await database.executeSql(
        `insert into bugbot.memory as m values ($1, $2)
        on conflict (key) do update set value = $2 where m.value <> $2 returning 1`,
        [JSON.stringify(key), JSON.stringify(value)],
      );
      return rows.length > 0;
    },
    async start() {
      // No other process has an embedded database open, so its `running` runs were cut off.
      if (database.isEmbedded) await recover(0);
      every(heartbeatMs * 5, () => recover(heartbeatMs * LEASE_BEATS));
      if (isWorking && !database.isEmbedded) every(heartbeatMs * 5, machines.announce);
      // So that the first overview need not wait for them all.
      loops.push(readings.of([...budgets.keys()]).then(() => undefined, onError));
      every(PRUNE_MS, () => prune(database, now()));
      for (let worker = 0; worker < options.workers; worker += 1) every(heartbeatMs / 2, work);
    },
    stop: () => (stopped ??= stop()),
  };
}
