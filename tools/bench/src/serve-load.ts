// The built `bugbot serve` under a storm of webhooks and with a long history, on both databases.
// It has no workers, so the runs stay queued and can be counted.
import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  CLI,
  freshEnvironment,
  removeTemporaryFolders,
  startPostgres,
  temporaryFolder,
} from '@bugbot/testkit';
import { execa } from 'execa';
import * as v from 'valibot';
import { percentile } from './percentile.js';
import { addPastRuns, countQueuedIssues, type Storage } from './serve-load-database.js';

const REPOSITORIES = 500;
const PAST_RUNS = 100_000;
const WEBHOOKS = 1000;
const STORM_MS = 10_000;
const IDLE_MS = 10_000;
const ROUNDS = 20;
const SECRET = 'a-secret-for-this-benchmark';

async function storm(url: string): Promise<void> {
  const start = performance.now();
  const sent = Array.from({ length: WEBHOOKS }, async (_, id) => {
    // Timed from when it was due, so that a stall cannot hide by delaying the sender.
    const due = start + (id * STORM_MS) / WEBHOOKS;
    await sleep(Math.max(0, due - performance.now()));
    const issue = { id, project: { slug: `shop-${id % REPOSITORIES}` } };
    const body = JSON.stringify({ action: 'created', data: { issue }, rest: 'x'.repeat(10_000) });
    const signature = createHmac('sha256', SECRET).update(body).digest('hex');
    const headers = { 'sentry-hook-signature': signature };
    const response = await fetch(`${url}/webhooks/sentry`, { method: 'POST', headers, body });
    await response.text();
    return response.status === 202 ? [performance.now() - due] : [];
  });
  const times = (await Promise.all(sent)).flat();
  console.log(
    `  webhooks: ${times.length} of ${WEBHOOKS} accepted; ${percentile(times, 0.5)} ms (median), ${percentile(times, 0.99)} ms (99th percentile)`,
  );
}

async function dashboard(url: string): Promise<void> {
  async function get(path: string): Promise<string> {
    const response = await fetch(url + path, { headers: { authorization: `Bearer ${SECRET}` } });
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    return response.text();
  }
  const runs: unknown = JSON.parse(await get('/api/runs?repository=shop-7&limit=100'));
  const old = v.parse(v.array(v.object({ id: v.string() })), runs).at(-1)?.id ?? '';
  const paths = ['status', 'statistics', 'repositories', 'runs', 'runs?repository=shop-7'];
  const overviews = ['attention', 'overview', 'overview?days=90', 'repositories/shop-7?days=90'];
  const all = [...overviews, ...paths, `runs?before=${old}`, `runs/${old}`].map(
    (path) => `/api/${path}`,
  );
  for (const path of [...all, '/metrics']) {
    const times: number[] = [];
    while (times.length < ROUNDS) {
      const start = performance.now();
      await get(path);
      times.push(performance.now() - start);
    }
    const slowest = Math.max(...times).toFixed(1);
    console.log(
      `  ${path.replace(old, 'ID')}: ${percentile(times, 0.5)} ms (median), ${slowest} ms (slowest)`,
    );
  }
}

async function startServer({ stateDir, databaseUrl }: Storage) {
  const repositories = Array.from({ length: REPOSITORIES }, (_, index) => ({
    ...{
      name: `shop-${index}`,
      url: `https://github.com/acme/shop-${index}.git`,
      jobs: { fix: {} },
    },
    options: { 'sentry-project': `shop-${index}` },
  }));
  const config = JSON.stringify({
    ...{ port: 0, workers: 0, 'state-dir': stateDir, 'database-url': databaseUrl },
    ...{ webhooks: { sentry: 'env:BUGBOT_DASHBOARD_TOKEN' }, repositories },
  });
  const server = execa(process.execPath, [CLI, 'serve', '--config', 'config.yml'], {
    ...{ cwd: temporaryFolder({ 'config.yml': config }), extendEnv: false, reject: false },
    env: { ...freshEnvironment(), BUGBOT_DASHBOARD_TOKEN: SECRET },
    stderr: 'inherit',
  });
  const stop = async (signal: NodeJS.Signals) => {
    server.kill(signal);
    await server;
  };
  const url = await new Promise<string>((resolve, reject) => {
    server.on('exit', () => reject(new Error('bugbot serve has ended.')));
    server.stdout.on('data', (text) => {
      const [, found] = /listening on (\S+)/.exec(String(text)) ?? [];
      if (found) resolve(found);
    });
  });
  return { url, pid: server.pid, stop };
}

async function measure(name: string, storage: Storage): Promise<void> {
  // The first start makes the tables.
  await (await startServer(storage)).stop('SIGTERM');
  await addPastRuns(storage, REPOSITORIES, PAST_RUNS);
  const { url, pid, stop } = await startServer(storage);
  try {
    await sleep(IDLE_MS);
    const resident = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'));
    console.log(`${name}\n  idle memory: ${Math.round(Number(resident?.[1]) / 1024)} MB`);
    await storm(url);
    await dashboard(url);
    console.log(`  load average: ${os.loadavg()[0]} on ${os.availableParallelism()} cores`);
  } finally {
    await stop('SIGKILL');
  }
  console.log(`  issues queued after kill -9: ${await countQueuedIssues(storage)} of ${WEBHOOKS}`);
}

try {
  await measure('PGlite', { stateDir: temporaryFolder() });
  const postgres = await startPostgres();
  await measure('PostgreSQL', { stateDir: temporaryFolder(), databaseUrl: postgres.url }).finally(
    postgres.stop,
  );
} finally {
  removeTemporaryFolders();
}
