import { mkdir, mkdtemp } from 'node:fs/promises';
import path from 'node:path';
import type { Agent } from '@bugbot/agent-adapters';
import type { Options } from '@bugbot/config';
import type { Environment, OnProgress, OutFolder } from '@bugbot/core/internal';
import {
  focusOfFix,
  problemOfParent,
  rerunCase,
  type CaseResult,
  type Parent,
  type PastCrash,
} from '@bugbot/fix/internal';
import { removeFolder, type Budget } from '@bugbot/sandbox/internal';
import { holds } from '@bugbot/test-environment/internal';
import { fixSettings } from '../fix/fix.js';
import { testEnvironment } from '../fix/test-environment.js';
import type { JobContext } from '../job/job-context.js';
import { userFolder } from '../job/user-folders.js';

type FixAndParent = Pick<PastCrash, 'commit' | 'parent'>;

interface RerunRequest {
  /** Null applies the team's own patch. */
  agent: Agent | null;
  model: string | null;
  budget: Budget;
  /** For this case and model alone. */
  out: OutFolder;
  /** Default: the job's. */
  onProgress?: OnProgress;
}

/** Sets up the commit before each fix once, and keeps it until it is released or the job ends. */
export class Parents {
  readonly #job: JobContext;
  readonly #options: Options;
  readonly #out: OutFolder;
  readonly #opened = new Map<string, Promise<Parent & { scratch: string }>>();
  readonly #warnings = new Set<string>();

  constructor(job: JobContext, options: Options, out: OutFolder) {
    this.#job = job;
    this.#options = options;
    this.#out = out;
    job.defer(async () => {
      for (const commit of this.#opened.keys()) await this.release({ commit });
    });
  }

  open(fix: FixAndParent): Promise<Parent> {
    const opened = this.#opened.get(fix.commit) ?? this.#setUp(fix);
    this.#opened.set(fix.commit, opened);
    return opened;
  }

  /** One at a time for each budget. */
  async replay(crash: PastCrash, request: RerunRequest): Promise<CaseResult> {
    const { budget, out, onProgress = this.#job.onProgress, ...who } = request;
    const settings = fixSettings(this.#options, 1, false);
    const context = { ...this.#job, out, settings, budget, onProgress };
    return rerunCase(context, crash, { ...who, parent: await this.open(crash) });
  }

  async release({ commit }: Pick<FixAndParent, 'commit'>): Promise<void> {
    const opened = this.#opened.get(commit);
    this.#opened.delete(commit);
    const parent = await opened?.catch(() => null);
    if (!parent) return;
    await parent.environment.close();
    await removeFolder(parent.scratch, { isLarge: true });
  }

  async #setUp({ commit, parent }: FixAndParent): Promise<Parent & { scratch: string }> {
    const job = this.#job;
    const scratch = await mkdtemp(path.join(job.scratch, 'parent-'));
    const focus = focusOfFix(await job.repository.patch(parent, commit));
    const repository = await job.repository.asOf(parent, scratch);
    const prepare = testEnvironment(
      { ...job, env: withoutUsersInstalls(job), onProgress: this.#onProgress },
      this.#options,
      { repository, hidden: await this.#foldersWithFixes() },
    );
    const environment = await prepare({
      base: parent,
      focus,
      onOutput: (name, text) => this.#out.write(`set-up/${commit.slice(0, 12)}/${name}.log`, text),
    });
    const problem = problemOfParent(environment, focus);
    return { commit: parent, repository, environment, problem, scratch };
  }

  /** Every parent would repeat a warning about the machine. */
  readonly #onProgress: OnProgress = (event) => {
    if (event.type === 'warning') {
      if (this.#warnings.has(event.message)) return;
      this.#warnings.add(event.message);
    }
    this.#job.onProgress(event);
  };

  async #foldersWithFixes(): Promise<string[]> {
    const { env, repository } = this.#job;
    const state = this.#options.stateDir ?? userFolder(env, 'state');
    // The sandbox hides only what exists when it is opened.
    if (state) await mkdir(state, { recursive: true });
    return [this.#out.dir, ...repository.objectFolders, ...(state ? [state] : [])];
  }
}

/** The active virtual environment and the checkout's programs were installed from today's code. */
function withoutUsersInstalls({ env, repository }: JobContext): Environment {
  const { VIRTUAL_ENV: venv, ...rest } = env;
  const installs = [repository.root, ...(venv ? [path.resolve(venv)] : [])];
  const entries = env.PATH?.split(path.delimiter).filter(
    (entry) => !installs.some((folder) => holds(folder, path.resolve(entry))),
  );
  return { ...rest, PATH: entries?.join(path.delimiter) };
}
