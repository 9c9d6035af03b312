import { mkdtemp } from 'node:fs/promises';
import path from 'node:path';
import { Repository } from '@bugbot/workspace';
import { localBase, remoteBase } from '../job/base.js';
import { createBudget } from '../models/create-budget.js';
import { workingCopyConfig } from '../job/config-files.js';
import { connectHost, findHosting, HOST_NAMES } from '../hosts/hosting.js';
import type { JobRequest } from '../job/job-request.js';
import {
  readOptions,
  takeCredentials,
  type BareJobContext,
  type JobContext,
} from '../job/job-context.js';
import { openSandbox } from '../job/open-sandbox.js';
import { findWebhook } from '../notify/find-webhook.js';
import { connectSentry } from '../sentry/sentry-source.js';

/** The user's set-up. Each part is read when a check first asks, and may be broken on its own. */
export class UserSetUp {
  constructor(
    readonly bare: BareJobContext,
    private readonly request: JobRequest,
  ) {}

  readonly credentials = once(() => takeCredentials(this.bare, this.request));
  readonly withCredentials = () => ({ ...this.bare, credentials: this.credentials() });
  readonly webhook = async () => (await findWebhook(this.request)).webhook;
  readonly optionsWith = once(() => readOptions(this.request));
  readonly repository = once(() => Repository.open({ ...this.bare, dir: this.request.repo }));
  readonly emptyFolder = once(() => mkdtemp(path.join(this.bare.scratch, 'empty-')));

  /** With the working copy's config file, where there is a working copy. */
  readonly options = once(async () => {
    const optionsWith = await this.optionsWith();
    return optionsWith(await this.repository().then(workingCopyConfig, () => null));
  });

  /** Leaves out a broken config file of the repository, which few checks depend on. */
  readonly usableOptions = once(() =>
    this.options().catch(async () => (await this.optionsWith())(null)),
  );

  readonly job = once(async (): Promise<JobContext> => ({
    ...this.withCredentials(),
    optionsWith: await this.optionsWith(),
    repository: await this.repository(),
  }));

  readonly hosting = once(async () => findHosting(await this.job()));
  readonly host = once(async () => {
    const otherwise = `To work without ${HOST_NAMES}, use publish: branch.`;
    return connectHost(await this.job(), await this.hosting(), otherwise);
  });

  /** As the remote has it. The local one where the remote is not used, or cannot be reached. */
  readonly base = once(async () => {
    const { publish, baseBranch } = await this.usableOptions();
    const repository = await this.repository();
    const remote = (await this.hosting().catch(() => null))?.remote;
    const local = () => localBase(repository, null, baseBranch);
    if (publish === 'branch' || !remote) return local();
    return remoteBase(repository, remote, baseBranch).catch(local);
  });

  readonly sandbox = once(async () => {
    const repository = await this.repository().catch(() => null);
    const root = repository?.root ?? (await this.emptyFolder());
    const quiet = {
      ...this.bare,
      credentials: this.#usableCredentials(),
      onProgress: () => undefined,
    };
    return openSandbox({ ...quiet, repository: { root } }, await this.usableOptions());
  });

  /** It is used up by one answer, after which the proxy lets no request through. */
  readonly budget = once(async () =>
    createBudget({ ...(await this.usableOptions()), maxTokens: 1 }),
  );

  readonly sentryScopes = once(async () =>
    connectSentry(this.withCredentials(), await this.usableOptions()).scopes(),
  );

  /** A broken secret is another check's to report. */
  #usableCredentials(): JobContext['credentials'] {
    try {
      return this.credentials();
    } catch {
      return {};
    }
  }
}

function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}
