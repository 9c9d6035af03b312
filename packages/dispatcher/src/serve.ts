import { setMaxListeners } from 'node:events';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { operatorConfig, userFolder } from '@bugbot/bugbot/internal';
import { resolveOptions } from '@bugbot/config';
import { BugbotError, messageOf, type Environment, type OnProgress } from '@bugbot/core/internal';
import { HOSTS } from '@bugbot/git-publisher/internal';
import { ConfiguredRepository } from './config/configured-repository.js';
import { dashboardToken } from './config/dashboard-token.js';
import { readServeConfig } from './config/read-serve-config.js';
import type { ServeConfig } from './config/serve-schema.js';
import { FIXING_JOBS } from './dispatch.js';
import { StatusReader } from './overview/status-reader.js';
import { openQueue, type Queue } from './queue/open-queue.js';
import { executeRun } from './runs/execute-run.js';
import { startTriggers } from './start-triggers.js';
import { askedSubjects } from './subjects.js';
import { startWeb } from './web/start-web.js';

/** `port`, `host`, `stateDir`, `databaseUrl` and `workers` outrank the config file. */
export interface ServeRequest {
  env: Environment;
  now: () => Date;
  /** A Node script and its arguments. It is forked for each run, and calls `serveRun`. */
  runCommand: readonly [string, ...string[]];
  /** The operator's config file. Default: `bugbot/config.yml` in the user's config folder. */
  config?: string;
  port?: number | string;
  host?: string;
  stateDir?: string;
  databaseUrl?: string;
  workers?: number | string;
  onProgress?: OnProgress;
}

interface Server {
  url: string;
  /** Finishes or requeues the current runs. */
  stop(): Promise<void>;
}

/** Resolves once it listens, and its workers and triggers have started. */
export async function serve(request: ServeRequest): Promise<Server> {
  const { env, now, runCommand, port, host, workers, onProgress = () => undefined } = request;
  const operatorFile = await operatorConfig({ ...request, repo: '.' });
  const flags = { port, host, workers, 'database-url': request.databaseUrl };
  const config = readServeConfig(operatorFile, flags, env);
  const options = resolveOptions({ given: { stateDir: request.stateDir }, env, operatorFile });
  const stateDir = await makeStateDir(options.stateDir ?? userFolder(env, 'state'));
  const around = { env, now, stateDir, secrets: config.secrets, defaults: config.defaults };
  const repositories = config.repositories.map((one) => new ConfiguredRepository(one, around));

  const forking = { runCommand, now, onProgress, config: operatorFile?.name };
  const repositoryOf = (run: { repository: string; job: string }) =>
    repositories.find(({ name, jobs }) => name === run.repository && jobs.includes(run.job));
  const url = config['database-url'];
  const queue: Queue = await openQueue({
    database: url ? { url } : { dir: path.join(stateDir, 'database') },
    repositories: repositories.map((one) => one.budget()),
    ...{ workers: config.workers, now, onProgress },
    subjectsOf(trigger) {
      const repository = repositories.find(({ name }) => name === trigger.repository);
      return repository ? askedSubjects(trigger, repository) : [];
    },
    async execute(run) {
      const repository = repositoryOf(run);
      if (!repository)
        throw new BugbotError(
          'setup',
          `This machine's config has no ${run.job} job for ${run.repository}. Give every machine the same config.`,
        );
      return executeRun(run, repository, { ...forking, stateDir });
    },
    async afterAttempt(run, { isModelDown }, signal) {
      const repository = repositoryOf(run);
      // A run that met an outage is tried again, and `status` would meet the same.
      const isWorthReading = FIXING_JOBS.includes(run.job) && !isModelDown;
      if (repository && isWorthReading) await statusReader.read(repository, signal);
    },
  });
  const statusReader = new StatusReader({ ...forking, readings: queue.readings });

  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  let web: Awaited<ReturnType<typeof startWeb>> | undefined;
  let reading: Promise<void> | undefined;
  const stop = async () => {
    stopping.abort();
    await web?.close();
    await reading;
    await queue.stop();
  };
  try {
    const settings = { ...config, dashboardToken: await dashboardToken(stateDir, env, onProgress) };
    web = await startWeb({ ...queue, repositories }, settings, { now, onProgress });
    await queue.start();
    if (config.workers > 0) {
      reading = statusReader.keepReading(repositories, config['status-every'], stopping.signal);
    }
    const configDir = path.dirname(operatorFile?.name ?? '.');
    const triggers = { queue, configDir, now, onProgress, signal: stopping.signal };
    for (const repository of repositories) {
      for (const job of repository.jobs) await startTriggers(repository, job, triggers);
    }
  } catch (error) {
    await stop();
    throw error;
  }
  tellWhatIsIdle(config, repositories, operatorFile?.name ?? defaultConfigFile(env), onProgress);
  return { url: web.url, stop };
}

function defaultConfigFile(env: Environment): string {
  const folder = userFolder(env, 'config');
  return folder ? path.join(folder, 'config.yml') : 'the file that you name with --config';
}

function tellWhatIsIdle(
  { broker, webhooks }: ServeConfig,
  repositories: ConfiguredRepository[],
  file: string,
  onProgress: OnProgress,
): void {
  if (!broker && repositories.every(({ jobs }) => jobs.length === 0)) {
    const message = `No jobs are configured. To add one, put this in ${file} and start again:\n${EXAMPLE}`;
    onProgress({ type: 'info', message });
  }
  const reviewed = repositories.filter(({ jobs }) => jobs.includes('review'));
  for (const { hostName, webhook } of HOSTS) {
    const isNeeded = reviewed.some(({ hosted }) => hosted?.hostName === hostName);
    if (!isNeeded || webhooks[webhook.name]) continue;
    const message = `Only ${hostName}'s webhook starts a review, and it has no secret. Add webhooks.${webhook.name} to ${file}.`;
    onProgress({ type: 'warning', message });
  }
  for (const { name } of reviewed.filter(({ hosted }) => !hosted)) {
    const hosts = HOSTS.map(({ hostName }) => hostName).join(' or ');
    const message = `No webhook can start a review of ${name}, since its url is not on ${hosts}. Correct it in ${file}.`;
    onProgress({ type: 'warning', message });
  }
}

const EXAMPLE = `  repositories:
    - name: shop
      url: https://github.com/acme/shop.git
      secrets: { GITHUB_TOKEN: env:GITHUB_TOKEN, ANTHROPIC_API_KEY: env:ANTHROPIC_API_KEY }
      jobs:
        scan: { cron: 0 3 * * * }`;

async function makeStateDir(given: string | null): Promise<string> {
  if (!given) throw new BugbotError('setup', 'There is no HOME to keep state in. Set state-dir.');
  await mkdir(given, { recursive: true, mode: 0o700 }).catch((cause: unknown) => {
    throw new BugbotError(
      'setup',
      `${given} cannot be made (${messageOf(cause)}). Choose another state-dir.`,
      { cause },
    );
  });
  return path.resolve(given);
}
