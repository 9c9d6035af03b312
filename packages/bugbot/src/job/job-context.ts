import { rm } from 'node:fs/promises';
import {
  readCredentials,
  resolveOptions,
  type ConfigFile,
  type Credentials,
  type Options,
} from '@bugbot/config/internal';
import {
  hideSecrets,
  messageOf,
  plainText,
  reportedError,
  type Environment,
  type OnProgress,
  type ProgressEvent,
  type Report,
} from '@bugbot/core/internal';
import { HOSTS } from '@bugbot/git-publisher/internal';
import { MODEL_PROVIDERS } from '@bugbot/sandbox/internal';
import { Repository } from '@bugbot/workspace';
import { resolveJobOptions } from '../models/choose-provider.js';
import { checkGivenKey, givenCredentials } from '../models/given-key.js';
import { findWebhook } from '../notify/find-webhook.js';
import { operatorConfig } from './config-files.js';
import { envAndClock, type JobRequest } from './job-request.js';
import { temporaryFolder } from './user-folders.js';

/** What any job has once it has started. */
export interface JobContext {
  env: Environment;
  now: () => Date;
  signal: AbortSignal;
  onProgress: OnProgress;
  onUsage?: JobRequest['onUsage'];
  costLimitReason?: JobRequest['costLimitReason'];
  credentials: Credentials;
  secrets: string[];
  /** The operator's files that hold `notify-url`, which no sandbox may show. */
  webhookFiles?: string[];
  /** Removed when the job ends. */
  scratch: string;
  repository: Repository;
  mayInstallSandbox: boolean;
  /** Runs `cleanUp` when the job ends. */
  defer: (cleanUp: () => Promise<void>) => void;
  /** The options, given a version of the repository's config file. */
  optionsWith: (repositoryFile: ConfigFile | null) => Options;
}

/** What a job has before it has read anything of the user's. */
export type BareJobContext = Omit<JobContext, 'credentials' | 'optionsWith' | 'repository'>;

/** Runs `work` and cleans up after it. Whatever it throws becomes a report, through `failed`. */
export function withJob<Result extends Report>(
  request: JobRequest,
  work: (job: JobContext) => Promise<Result>,
  failed: (error: Report['error']) => Result,
  { needsCheckout = true } = {},
): Promise<Result> {
  const start = async (bare: BareJobContext) => {
    const credentials = takeCredentials(bare, request);
    const optionsWith = await readOptions(request);
    const repository = await Repository.open({
      ...bare,
      dir: request.repo,
      orEmpty: !needsCheckout,
    });
    const { onUsage, costLimitReason } = request;
    return work({ ...bare, credentials, optionsWith, repository, onUsage, costLimitReason });
  };
  return withBareJob(request, start, failed);
}

/** Also adds them to the job's secrets. */
export function takeCredentials(
  { env, secrets }: BareJobContext,
  request: JobRequest,
): Credentials {
  const credentials = readCredentials(env, givenCredentials(request), [
    ...MODEL_PROVIDERS,
    ...HOSTS,
  ]);
  secrets.push(...Object.values<string | undefined>({ ...credentials }).flatMap((s) => s ?? []));
  return credentials;
}

export async function readOptions(request: JobRequest): Promise<JobContext['optionsWith']> {
  const { options: given = {} } = request;
  const { env } = envAndClock(request);
  const sources = { given, env, operatorFile: await operatorConfig(request) };
  // A mistyped option is reported before anything about the repository.
  checkGivenKey(request, resolveOptions({ ...sources, env: {} }), resolveJobOptions(sources));
  return (repositoryFile) => resolveJobOptions({ ...sources, repositoryFile });
}

/** As `withJob`, for work that goes on where the options or the repository are broken. */
export async function withBareJob<Result extends Report>(
  request: JobRequest,
  work: (job: BareJobContext) => Promise<Result>,
  failed: (error: Report['error']) => Result,
): Promise<Result> {
  const { env, now } = envAndClock(request);
  const { signal = new AbortController().signal, mayInstallSandbox = false } = request;
  const secrets: string[] = [];
  const cleanUps: (() => Promise<void>)[] = [];
  const defer: JobContext['defer'] = (cleanUp) => cleanUps.unshift(cleanUp);
  const onProgress: OnProgress = (event) => request.onProgress?.(safeEvent(event, secrets));
  try {
    signal.throwIfAborted();
    const scratch = await temporaryFolder(env, 'bugbot-');
    defer(() => rm(scratch, { recursive: true, force: true, maxRetries: 3 }));
    const { secrets: urls, files: webhookFiles } = await findWebhook(request);
    secrets.push(...urls);
    const job = { env, now, signal, onProgress, secrets, scratch, defer, mayInstallSandbox };
    return await work({ ...job, webhookFiles });
  } catch (error) {
    return failed(reportedError(error, { signal, secrets }));
  } finally {
    for (const cleanUp of cleanUps) {
      await cleanUp().catch((error: unknown) => {
        request.onProgress?.({
          type: 'warning',
          message: `Cleaning up failed: ${messageOf(error)}`,
        });
      });
    }
  }
}

function safeEvent(event: ProgressEvent, secrets: string[]): ProgressEvent {
  const texts = Object.entries(event).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[key, hideSecrets(plainText(value), secrets)]] : [],
  );
  return { ...event, ...Object.fromEntries(texts) };
}
