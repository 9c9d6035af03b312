import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { GitHubStandIn } from '../github/index.js';
import { GitLabStandIn } from '../gitlab/index.js';
import { AGENT_CACHE, CHALLENGE, ModelStandIn, pathWithoutAgents } from '../model/index.js';
import type { SampleRepository } from '../sample-repository.js';
import { SentryStandIn } from '../sentry/index.js';
import { temporaryFolder, type Files } from '../temporary-folder.js';
import { fixing, SAMPLE_PROJECT, upholding, type SampleBug } from './sample-bug.js';

export const WORKSPACE = fileURLToPath(new URL('../../../../', import.meta.url));
export const CLI = path.join(WORKSPACE, 'apps/cli/dist/bin/bugbot.js');

const STAND_INS = { GitHub: GitHubStandIn, GitLab: GitLabStandIn };
type HostName = keyof typeof STAND_INS;
/** Where a world is, unless its spec names a host. jest.full.config.js runs some specs on GitLab too. */
export const WORLD_HOST: HostName = 'worldIsOnGitLab' in globalThis ? 'GitLab' : 'GitHub';

/** For the few things that differ in a spec that runs on both hosts. */
export function byHost<Value>(values: Record<HostName, Value>): Value {
  return values[WORLD_HOST];
}

type Variables = Record<string, string | undefined>;

/** A cleared environment with a fresh HOME, in which npm can still install an agent's CLI. */
export function freshEnvironment(): Variables {
  const forNpm =
    /^(npm_config_(registry|cafile)|NODE_EXTRA_CA_CERTS|SSL_CERT_\w+|(https|no)_proxy)$/i;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => forNpm.test(name))),
    PATH: pathWithoutAgents(),
    LANG: 'C.UTF-8',
    HOME: temporaryFolder(),
    TMPDIR: temporaryFolder(),
    XDG_CACHE_HOME: path.dirname(AGENT_CACHE),
  };
}

/** A project on a host's stand-in, its bugs in the Sentry stand-in, and a model that fixes them. */
export class World {
  readonly sentry = new SentryStandIn({ projects: ['shop', 'till'] });
  readonly model = new ModelStandIn();
  readonly host: GitHubStandIn | GitLabStandIn;
  /** The whole environment of a run. Tests may change it. */
  env: Variables = {};
  #checkout: SampleRepository | undefined;

  private constructor(files: Files, on: HostName) {
    this.host = new STAND_INS[on](files);
  }

  static async start(bugs: SampleBug[], files: Files = {}, on = WORLD_HOST): Promise<World> {
    const sources = Object.fromEntries(bugs.flatMap((bug) => Object.entries(bug.files)));
    const world = new World({ ...SAMPLE_PROJECT, ...sources, ...files }, on);
    const { sentry, host, model } = world;
    await Promise.all([sentry.start(), host.start(), model.start()]);
    for (const bug of bugs) {
      sentry.addIssue({ shortId: bug.shortId, event: bug.event });
      model.script(bug.marker, fixing(bug));
    }
    model.script(CHALLENGE, upholding());
    world.env = {
      ...freshEnvironment(),
      ...host.environment(),
      [host.tokenVariable]: host.token,
      SENTRY_URL: sentry.url,
      SENTRY_ORG: 'acme',
      SENTRY_PROJECT: 'shop',
      SENTRY_AUTH_TOKEN: sentry.token,
      ANTHROPIC_BASE_URL: model.url,
      ANTHROPIC_API_KEY: model.key,
      OPENAI_BASE_URL: `${model.url}/v1`,
      OPENAI_API_KEY: model.key,
    };
    return world;
  }

  get github(): GitHubStandIn {
    if (this.host instanceof GitHubStandIn) return this.host;
    throw new Error('This world is not on GitHub.');
  }

  get gitlab(): GitLabStandIn {
    if (this.host instanceof GitLabStandIn) return this.host;
    throw new Error('This world is not on GitLab.');
  }

  /** The user's clone, made when it is first needed. */
  get checkout(): SampleRepository {
    return (this.#checkout ??= this.host.clone());
  }

  set checkout(clone: SampleRepository) {
    this.#checkout = clone;
  }

  /** Starts the built CLI in the checkout. */
  spawn(args: string[], env: Variables = {}) {
    return this.#node([CLI, ...args], { ...this.env, ...env });
  }

  /** Runs the CLI with `--json`. */
  async bugbot(args: string[], env: Variables = {}) {
    const { exitCode, stdout, stderr } = await this.spawn([...args, '--json'], env);
    const report: unknown = JSON.parse(stdout);
    return { exitCode, stderr, report };
  }

  /** Runs the Action's bundle as a runner would, after a shallow checkout. */
  async action(inputs: Record<string, string>, env: Variables = {}) {
    const runner = temporaryFolder({ output: '', summary: '' });
    const token = this.host instanceof GitHubStandIn && { 'github-token': this.host.token };
    const given = Object.entries({ ...token, ...inputs });
    const isForCli = /^SENTRY_|_(KEY|TOKEN)$/;
    this.checkout = this.host.clone({ shallow: true });
    const { exitCode, all } = await this.#node(
      [path.join(WORKSPACE, 'apps/action/bundle/main.mjs')],
      {
        ...Object.fromEntries(Object.entries(this.env).filter(([name]) => !isForCli.test(name))),
        ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
        GITHUB_ACTIONS: 'true',
        GITHUB_WORKSPACE: this.checkout.dir,
        GITHUB_OUTPUT: path.join(runner, 'output'),
        GITHUB_STEP_SUMMARY: path.join(runner, 'summary'),
        ...env,
      },
    );
    const read = (name: string) => readFileSync(path.join(runner, name), 'utf8');
    const outputs = [...read('output').matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm)];
    return {
      exitCode,
      log: all,
      summary: read('summary'),
      outputs: Object.fromEntries(outputs.map(([, name = '', , value]) => [name, value])),
    };
  }

  /** Stops the stand-ins. Throws if one was asked something that the real service would refuse. */
  close(): void {
    const standIns = [this.sentry, this.host, this.model];
    for (const standIn of standIns) standIn.close();
    const faults = standIns.flatMap((standIn) => standIn.faults);
    if (faults.length > 0) throw new Error(`The stand-ins saw faults: ${faults.join('; ')}`);
  }

  #node(args: string[], env: Variables) {
    const options = { extendEnv: false, reject: false, all: true, stdin: 'ignore' } as const;
    return execa(process.execPath, args, { ...options, cwd: this.checkout.dir, env });
  }
}
