import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { LostAnswer } from '../host-refusal.js';
import { warnOnFailure } from '../warn-on-failure.js';
import { createGitbeaker, type Gitbeaker } from './create-gitbeaker.js';
import { FailedRequest, gitlabError } from './gitlab-error.js';
import type { GitLabLocation, GitLabOptions } from './gitlab-options.js';
import { sendToGitLab, type ApiRequest } from './gitlab-transport.js';

const PER_PAGE = 100;
const DOWNLOAD_TIMEOUT_MS = 120_000;

/** `project` is not encoded: Gitbeaker does that. */
export type GitLabSend = (rest: Gitbeaker, project: string) => Promise<unknown>;

/** It must pass all of `paging` on. */
export type GitLabSendPage = (
  rest: Gitbeaker,
  project: string,
  paging: { page: number; perPage: number; showExpanded: true },
) => Promise<unknown>;

/**
 * Sends requests to GitLab, checks the answers, and classes errors by who must act. An `action`
 * reads on after "to". A POST is sent once, so put a create in `createOnce`.
 */
export class GitLabApi {
  readonly location: GitLabLocation;
  readonly #options: GitLabOptions;
  #rest: Promise<Gitbeaker> | undefined;
  #project: string;

  constructor(options: GitLabOptions) {
    this.#options = options;
    this.location = options.location;
    this.#project = options.location.path;
  }

  throwIfAborted(): void {
    this.#options.signal?.throwIfAborted();
  }

  async pause(ms: number): Promise<void> {
    await sleep(ms, undefined, { signal: this.#options.signal }).catch(() => undefined);
    this.throwIfAborted();
  }

  warn(message: string): void {
    this.#options.onProgress?.({ type: 'warning', message });
  }

  /** A failure of `work` is a warning. */
  orWarn(action: string, work: () => Promise<unknown>): Promise<void> {
    return warnOnFailure(this, action, work);
  }

  async call<S extends v.GenericSchema>(
    action: string,
    schema: S,
    send: GitLabSend,
  ): Promise<v.InferOutput<S>> {
    const rest = await (this.#rest ??= createGitbeaker((request) => this.#send(request)));
    const answer = v.safeParse(
      schema,
      await this.#classed(action, () => send(rest, this.#project)),
    );
    if (answer.success) return answer.output;
    throw new LostAnswer(
      'provider',
      `${this.location.apiUrl} did not answer as GitLab does when asked to ${action}. Check GITLAB_URL, and any proxy in between.`,
    );
  }

  /** Streams the text at `path` below the project, such as `jobs/7/trace`. */
  download<T>(
    action: string,
    path: string,
    read: (chunks: AsyncIterable<string> | string[]) => Promise<T>,
  ): Promise<T> {
    return this.#classed(action, async () => {
      const { body } = await this.#send({
        path: `projects/${encodeURIComponent(this.#project)}/${path}`,
        method: 'GET',
        timeoutMs: DOWNLOAD_TIMEOUT_MS,
      });
      return read(body?.pipeThrough(new TextDecoderStream()) ?? []);
    });
  }

  async list<S extends v.GenericSchema>(action: string, item: S, send: GitLabSendPage) {
    const all: v.InferOutput<S>[] = [];
    for await (const items of this.pages(action, item, send)) all.push(...items);
    return all;
  }

  /** Each is fetched only when it is reached. A short page need not be the last: GitLab filters some after paging. */
  async *pages<S extends v.GenericSchema>(
    action: string,
    item: S,
    send: GitLabSendPage,
  ): AsyncGenerator<v.InferOutput<S>[]> {
    const schema = v.object({
      data: v.array(item),
      paginationInfo: v.object({ next: v.nullable(v.number()) }),
    });
    for (let page = 1; ; page++) {
      const { data, paginationInfo } = await this.call(action, schema, (rest, project) =>
        send(rest, project, { page, perPage: PER_PAGE, showExpanded: true }),
      );
      yield data;
      if ((paginationInfo.next ?? 0) <= page) return;
    }
  }

  async #classed<T>(action: string, work: () => Promise<T>): Promise<T> {
    this.throwIfAborted();
    try {
      return await work();
    } catch (error) {
      this.throwIfAborted();
      throw gitlabError(error, action, this.#options);
    }
  }

  async #send(request: ApiRequest): Promise<Response> {
    const response = await sendToGitLab(this.#options, request);
    // Under its old path, a moved project redirects reads to its id, and refuses writes.
    const [, id] =
      /^\/projects\/(\d+)(?:[/?]|$)/.exec(response.url.slice(this.location.apiUrl.length)) ?? [];
    if (id && request.path.startsWith(`projects/${encodeURIComponent(this.location.path)}`)) {
      this.#project = id;
    }
    if (!response.ok) throw new FailedRequest(response.status, await response.text());
    return response;
  }
}
