import { setTimeout as sleep } from 'node:timers/promises';
import { untilAborted } from '@bugbot/core/internal';
import type { Octokit } from '@octokit/rest';
import * as v from 'valibot';
import { createOctokit } from './create-octokit.js';
import { githubError, type Purpose } from './github-error.js';
import { LostAnswer } from '../host-refusal.js';
import type { GitHubOptions } from './github-options.js';
import { withTimeout } from '../with-timeout.js';

export const PAGE_SIZE = 100;
const DOWNLOAD_TIMEOUT_MS = 120_000;

export type Send<Paging = object> = (
  rest: Octokit['rest'],
  repository: { owner: string; repo: string } & Paging,
) => Promise<{ data: unknown }>;

export type SendPage = Send<{ per_page: number; page: number }>;

/** Sends requests to GitHub, checks the answers, and classes errors by who must act. */
export class GitHubApi {
  readonly #options: GitHubOptions;
  readonly #octokit: Octokit;

  constructor(options: GitHubOptions) {
    this.#options = options;
    this.#octokit = createOctokit(options);
  }

  get repository(): { owner: string; repo: string } {
    const { owner, name } = this.#options.location;
    return { owner, repo: name };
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

  async call<S extends v.GenericSchema>(
    purpose: Purpose,
    schema: S,
    send: Send,
  ): Promise<v.InferOutput<S>> {
    const { location, token, signal } = this.#options;
    signal?.throwIfAborted();
    const request = send(this.#octokit.rest, this.repository);
    // An abort does not sit out the retry plugin's pause.
    const response = await (signal ? untilAborted(request, signal) : request).catch(
      (error: unknown) => {
        signal?.throwIfAborted();
        throw githubError(error, { ...purpose, location, token });
      },
    );
    signal?.throwIfAborted();

    const answer = v.safeParse(schema, response.data);
    if (answer.success) return answer.output;
    throw new LostAnswer(
      'provider',
      `${location.apiUrl} did not answer as GitHub does when asked to ${purpose.action}. Check GITHUB_API_URL, and any proxy in between.`,
    );
  }

  graphql<S extends v.GenericSchema>(
    purpose: Purpose,
    schema: S,
    query: string,
    variables: Record<string, unknown> = {},
  ): Promise<v.InferOutput<S>> {
    return this.call(purpose, schema, async () => ({
      data: await this.#octokit.graphql<unknown>(query, variables),
    }));
  }

  /** Streams the text at a signed address that GitHub redirected to. It gets no token, and is never shown. */
  async download<T>(
    { action }: Purpose,
    url: string,
    read: (chunks: AsyncIterable<string> | string[]) => Promise<T>,
  ): Promise<T> {
    let problem = 'could not be reached';
    try {
      const signal = withTimeout(this.#options.signal, DOWNLOAD_TIMEOUT_MS);
      const { ok, status, body } = await fetch(url, { signal });
      if (ok) return await read(body?.pipeThrough(new TextDecoderStream()) ?? []);
      problem = `answered ${status}`;
      await body?.cancel();
    } catch {
      this.throwIfAborted();
    }
    throw new LostAnswer(
      'provider',
      `GitHub's storage ${problem} when asked to ${action}. Check that no firewall or proxy keeps this machine from it.`,
    );
  }

  async list<S extends v.GenericSchema>(purpose: Purpose, item: S, send: SendPage) {
    const all: v.InferOutput<S>[] = [];
    for await (const items of this.pages(purpose, item, send)) all.push(...items);
    return all;
  }

  /** The pages of a listing. Each is fetched only when it is reached. */
  async *pages<S extends v.GenericSchema>(
    purpose: Purpose,
    item: S,
    send: SendPage,
  ): AsyncGenerator<v.InferOutput<S>[]> {
    for (let page = 1; ; page++) {
      const items = await this.call(purpose, v.array(item), (rest, repository) =>
        send(rest, { ...repository, per_page: PAGE_SIZE, page }),
      );
      yield items;
      if (items.length < PAGE_SIZE) return;
    }
  }
}
