import path from 'node:path';
import { PROVIDER_VARIABLES, pullNumberOf, resolveJobOptions } from '@bugbot/bugbot/internal';
import {
  checkSettings,
  readCredentials,
  type ConfigFile,
  type Options,
} from '@bugbot/config/internal';
import { BugbotError, type Environment } from '@bugbot/core';
import { findHostedRepository, HOSTS, type HostedRepository } from '@bugbot/git-publisher/internal';
import { SentryClient } from '@bugbot/sentry-client';
import { Mirror } from '@bugbot/workspace';
import { JOB_KINDS, type ServedRepository } from '../dispatch.js';
import type { RepositoryBudget } from '../queue/budget.js';
import { saveMirroredConfig } from '../runs/mirrored-config.js';
import type { RepositoryConfig } from './serve-schema.js';

/** What a run inherits: where things are, and no credential. */
const INHERITED =
  /^(PATH|HOME|USER|LOGNAME|LANG|LC_\w+|TZ|TMPDIR|XDG_\w+|(https?|no|all)_proxy|NODE_EXTRA_CA_CERTS|SSL_CERT_\w+|GIT_SSL_CA\w+|npm_config_(registry|cafile)|SENTRY_(URL|ORG|PROJECT)|(JAVA|CARGO|RUSTUP)_HOME|GOROOT|SystemRoot|PATHEXT|TEMP|USERPROFILE)$/i;
const SETTINGS = [
  ...HOSTS.flatMap(({ serverVariables }) => serverVariables),
  ...PROVIDER_VARIABLES,
];

export interface Surroundings {
  env: Environment;
  now: () => Date;
  /** The ordinary options of the operator's file, by their names. */
  defaults: Record<string, unknown>;
  stateDir: string;
  /** Those that every repository has. */
  secrets: Record<string, string>;
}

/** A repository of the operator's config, with its own secrets, options and mirror. */
export class ConfiguredRepository implements ServedRepository {
  readonly name: string;
  readonly cloneUrl: string;
  readonly hosted: ServedRepository['hosted'];
  readonly branch: string | null;
  readonly jobs: string[];
  /** The whole environment of its runs. */
  readonly env: Environment;
  readonly mirror: Mirror;
  readonly #location: HostedRepository | null;
  readonly #fixOptions: Options;
  /** Why the mirror was last fetched without its host's token. */
  #noTokenReason: string | undefined;
  #projectIds: Promise<string[]> | undefined;

  constructor(
    readonly config: RepositoryConfig,
    private readonly around: Surroundings,
  ) {
    const inherited = Object.entries(around.env).filter(
      ([name]) => INHERITED.test(name) || SETTINGS.includes(name.toUpperCase()),
    );
    this.env = { ...Object.fromEntries(inherited), ...around.secrets, ...config.secrets };
    this.name = config.name;
    this.#fixOptions = this.options('fix');
    this.#location = findHostedRepository(this.env, config.url, this.#fixOptions.host);
    this.cloneUrl = config.url;
    this.hosted = this.#location && {
      hostName: this.#location.kind.hostName,
      server: new URL(this.#location.cloneUrl).host,
      path: this.#location.path,
    };
    this.branch = config.branch ?? this.#fixOptions.baseBranch ?? null;
    this.jobs = JOB_KINDS.filter((job) => config.jobs[job]);
    this.mirror = new Mirror({
      dir: path.join(around.stateDir, 'mirrors', `${encodeURIComponent(config.name)}.git`),
      url: config.url,
      branch: this.branch,
      env: this.env,
      token: () => this.#readToken(),
    });
  }

  /** Fetches the branch, and gives its config file. */
  async updateMirror(signal: AbortSignal): Promise<ConfigFile> {
    const { mirror, env } = this;
    try {
      return await mirror.update(signal, () => saveMirroredConfig(mirror.dir, env, signal));
    } catch (cause) {
      const isRefused = cause instanceof BugbotError && cause.kind === 'setup';
      if (!isRefused || !this.#noTokenReason) throw cause;
      throw new BugbotError('setup', `${this.#noTokenReason} ${cause.message}`, { cause });
    }
  }

  /** The operator's options for a job, by their keys in `Options`. */
  given(job: string): Record<string, unknown> {
    const { branch, options, jobs } = this.config;
    const named = Object.entries<unknown>({
      ...this.around.defaults,
      ...(branch && { 'base-branch': branch }),
      ...options,
      ...jobs[job]?.options,
    });
    const settings = named.map(([name, value]) => ({ name, value, origin: this.name }));
    return { ...checkSettings(settings, 'operator'), stateDir: this.around.stateDir };
  }

  options(job: string, repositoryFile: ConfigFile | null = null): Options {
    return resolveJobOptions({ given: this.given(job), env: this.env, repositoryFile });
  }

  budget(): RepositoryBudget {
    return {
      name: this.name,
      jobs: this.jobs,
      isUnhosted: !this.hosted,
      dailyBudgetUsd: this.config['daily-budget'],
      dailyRuns: this.config['daily-runs'],
      maxCostUsd: Object.fromEntries(this.jobs.map((job) => [job, this.options(job).maxCost])),
    };
  }

  async ownsSentryProject(project: string): Promise<boolean> {
    const { sentryUrl: url, sentryOrg: org, sentryProject } = this.#fixOptions;
    const slugs = sentryProject.map((slug) => slug.toLowerCase());
    const token = readCredentials(this.env).sentryToken;
    if (slugs.includes(project)) return true;
    if (!/^\d+$/.test(project) || !token || !org) return false;
    const sentry = new SentryClient({ url, org, token, now: this.around.now });
    this.#projectIds ??= Promise.all(slugs.map((slug) => sentry.projectId(slug))).catch(
      (error: unknown) => {
        this.#projectIds = undefined;
        throw error;
      },
    );
    return (await this.#projectIds).includes(project);
  }

  pullNumberOf(given: string): number {
    // Nothing is sent, so no token is needed.
    if (this.#location) return pullNumberOf(this.#location.connect('none', {}), given);
    const message = `The url of ${this.name} is on no host that bugbot knows, so it has no pull requests.`;
    throw new BugbotError('setup', message);
  }

  /** As Sentry lays it out. The issue's own address is known only once a run has read it. */
  issueUrl(id: string): string | null {
    const { sentryUrl, sentryOrg } = this.#fixOptions;
    if (!sentryOrg) return null;
    const site = sentryUrl.replace(/(\/api\/0)?\/?$/, '');
    return `${site}/organizations/${encodeURIComponent(sentryOrg)}/issues/${id}/`;
  }

  pullUrl(number: number): string | null {
    return this.#location?.pullUrl(number) ?? null;
  }

  async #readToken(): Promise<string | undefined> {
    const { env } = this;
    const location = this.#location;
    if (!location || env.BUGBOT_GIT_TOKEN) return env.BUGBOT_GIT_TOKEN;
    // Over SSH, git takes no token.
    if (!/^https?:/i.test(this.cloneUrl) || !URL.canParse(this.cloneUrl)) return undefined;
    const { origin } = new URL(location.cloneUrl);
    if (origin !== new URL(this.cloneUrl).origin) {
      this.#noTokenReason = `${location.kind.hostName}'s token goes only to ${origin}, and the url is on another server. Set the variables that name the server under this repository's secrets, or give the secret BUGBOT_GIT_TOKEN.`;
      return undefined;
    }
    const credentials = readCredentials(env, {}, HOSTS);
    const job = { env, credentials, options: this.#fixOptions, secrets: [] };
    const token = await location.token(job, 'fetch');
    this.#noTokenReason = token ? undefined : location.noTokenMessage;
    return token;
  }
}
