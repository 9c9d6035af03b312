import { randomUUID } from 'node:crypto';
import { oneLine } from '@bugbot/core';
import * as v from 'valibot';
import { CommitNotPushed, type Annotation, type Check } from '../check.js';
import { createOnce } from '../create-once.js';
import { NO_RETRY } from './create-octokit.js';
import { PAGE_SIZE, type GitHubApi } from './github-api.js';
import { HostRefusal, isRefusal } from '../host-refusal.js';

const PURPOSE = { action: 'write a check run', permission: 'checks: write' };
/**
 * `bugbot:<writer>:<annotations sent>`. A workflow's job is a check run of the same App, and may
 * have the same name.
 */
export const EXTERNAL_ID = /^bugbot(?::([\w-]+):(\d+))?$/;
const BATCH_SIZE = 50;
const MAX_TITLE_LENGTH = 255;
const MAX_TEXT_BYTES = 64_000;

const RunSchema = v.object({
  id: v.number(),
  status: v.nullish(v.string()),
  conclusion: v.nullish(v.string()),
  output: v.nullish(v.object({ title: v.nullish(v.string()) })),
  external_id: v.nullish(v.string()),
  app: v.nullish(v.object({ slug: v.nullish(v.string()) })),
});

interface StartedCheck {
  id: number;
  writer: string;
  /** How many annotations it has. */
  sent: number;
  isFinished: boolean;
  conclusion?: string | null;
  title?: string | null;
}

/** Each writer has its own run. GitHub shows the newest of a name, so that one gets the annotations. */
export class CheckRuns {
  readonly #api: GitHubApi;
  readonly #login: () => Promise<string>;
  readonly #writer = randomUUID();
  #isRefused = false;

  constructor(api: GitHubApi, login: () => Promise<string>) {
    this.#api = api;
    this.#login = login;
  }

  async ensure(check: Check): Promise<void> {
    if (this.#isRefused) return;
    try {
      const writer = check.writer ?? this.#writer;
      const runs = await this.#list(check, writer);
      if (check.conclusion) await this.#conclude(check, writer, runs);
      else await this.#showProgress(check, writer, runs);
    } catch (error) {
      if (error instanceof HostRefusal && error.said.includes('No commit found')) {
        throw new CommitNotPushed(error.kind, error.message);
      }
      if (!isRefusal(error, 403)) throw error;
      this.#isRefused = true;
      this.#api.warn(
        `No check run is shown: GitHub refused it (403). Add \`checks: write\` to the permissions of the workflow or App; a personal token cannot write one.`,
      );
    }
  }

  async #showProgress(check: Check, writer: string, runs: StartedCheck[]): Promise<void> {
    const own = runs.findLast((run) => run.writer === writer && !run.isFinished);
    const run = own ?? (await this.#start(check, writer, runs));
    if (own || check.annotations.length > 0) await this.#update(run, check);
  }

  async #conclude(check: Check, writer: string, runs: StartedCheck[]): Promise<void> {
    const newest = runs.at(-1);
    const own = runs.findLast((run) => run.writer === writer);
    const bare = { ...check, annotations: [] };
    if (check.onlyUnfinished) {
      if (newest && !newest.isFinished) await this.#update(newest, check);
    } else if (
      own &&
      newest &&
      own !== newest &&
      (!newest.isFinished || hasResultOf(newest, check))
    ) {
      if (!own.isFinished) await this.#update(own, bare);
      return;
    } else {
      const run = own && own === newest ? own : await this.#start(check, writer, runs);
      await this.#update(run, check);
    }
    for (const run of runs) if (!run.isFinished) await this.#update(run, bare);
  }

  /** bugbot's runs of this name on the commit, oldest first. */
  async #list({ name, commit }: Check, own: string): Promise<StartedCheck[]> {
    const query = { ref: commit, check_name: name, per_page: PAGE_SIZE };
    const { check_runs: listed } = await this.#api.call(
      PURPOSE,
      v.object({ check_runs: v.array(RunSchema) }),
      (rest, repository) => rest.checks.listForRef({ ...repository, ...query, filter: 'all' }),
    );
    const runs: StartedCheck[] = [];
    for (const { id, status, conclusion, output, external_id: externalId, app } of listed) {
      const [isOfBugbot, writer = 'unknown', sent = 0] = EXTERNAL_ID.exec(externalId ?? '') ?? [];
      if (!isOfBugbot) continue;
      if (writer !== own && `${app?.slug ?? ''}[bot]` !== (await this.#login())) continue;
      const isFinished = status === 'completed';
      runs.push({ id, writer, sent: Number(sent), isFinished, conclusion, title: output?.title });
    }
    return runs.sort((a, b) => a.id - b.id);
  }

  #start(check: Check, writer: string, before: StartedCheck[]): Promise<StartedCheck> {
    const { name, commit } = check;
    const output = outputOf(check);
    const fields = { name, head_sha: commit, external_id: externalIdOf(writer, 0), output };
    const create = async () => {
      const { id } = await this.#api.call(PURPOSE, RunSchema, (rest, repository) =>
        rest.checks.create({ ...repository, ...NO_RETRY, ...fields, status: 'in_progress' }),
      );
      return { id, writer, sent: 0, isFinished: false };
    };
    const isNew = (run: StartedCheck) =>
      run.writer === writer && before.every(({ id }) => id !== run.id);
    return createOnce(create, async () => (await this.#list(check, writer)).find(isNew));
  }

  /**
   * Annotations add up over updates, and the last one concludes. Each also stores their count, which
   * tells whether an update whose answer was lost was carried out.
   */
  async #update(run: StartedCheck, check: Check): Promise<void> {
    const { conclusion } = check;
    const pending = check.annotations.slice(run.sent).map(annotationFields);
    do {
      const annotations = pending.splice(0, BATCH_SIZE);
      const sent = run.sent + annotations.length;
      const end = conclusion &&
        pending.length === 0 && { status: 'completed' as const, conclusion };
      const fields = {
        check_run_id: run.id,
        output: { ...outputOf(check), annotations },
        ...(annotations.length > 0 && { external_id: externalIdOf(run.writer, sent) }),
        ...(end || {}),
      };
      const isDone = (now: StartedCheck) => now.id === run.id && now.sent >= sent;
      await createOnce(
        () =>
          this.#api.call(PURPOSE, v.unknown(), (rest, repository) =>
            rest.checks.update({ ...repository, ...NO_RETRY, ...fields }),
          ),
        async () =>
          annotations.length > 0 ? (await this.#list(check, run.writer)).find(isDone) : undefined,
      );
      run.sent = sent;
    } while (pending.length > 0);
    run.isFinished = conclusion !== null;
  }
}

function externalIdOf(writer: string, sent: number): string {
  return `bugbot:${writer}:${sent}`;
}

function hasResultOf({ conclusion, title }: StartedCheck, check: Check): boolean {
  return conclusion === check.conclusion && title === outputOf(check).title;
}

function outputOf({ title, summary }: Check) {
  return { title: oneLine(title, MAX_TITLE_LENGTH), summary: cut(summary) };
}

function annotationFields({ path, line, endLine, level, title, message }: Annotation) {
  return {
    path,
    start_line: line,
    end_line: endLine,
    annotation_level: level,
    title: oneLine(title, MAX_TITLE_LENGTH),
    message: cut(message),
  };
}

/** GitHub counts these in bytes. */
function cut(text: string): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(MAX_TEXT_BYTES - 3));
  return read < text.length ? `${text.slice(0, read)}…` : text;
}
