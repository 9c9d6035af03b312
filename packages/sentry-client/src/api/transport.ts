import { BugbotError, messageOf, oneLine, readUpTo } from '@bugbot/core/internal';
import { MAX_EVENT_BYTES } from '../event/read-event-file.js';
import { fields, list, text, webUrl } from '../json/loose-json.js';
import { tryParseJson } from '../json/parse-json.js';
import { API_PATH, apiRoot, movedRoot } from './api-root.js';
import { send, type Sender, type SentryResponse } from './send.js';

const MAX_REDIRECTS = 3;

export interface ApiCall {
  /** The segments under `/api/0/`, not yet encoded. */
  path: string[];
  query?: Record<string, string | string[] | undefined>;
  /** Makes the call a POST. */
  json?: unknown;
  /** What is asked for, as a message names it: `the latest event of SHOP-1`. */
  subject: string;
  scope: string;
  /** The run can do without the answer, so a rate limit is waited out only briefly. */
  isOptional?: boolean;
}

export interface Answer {
  call: ApiCall;
  status: number;
  /** Undefined where it is not JSON. */
  body: unknown;
  nextCursor: string | null;
}

/** The server has no such thing, or the token may not read it. */
export function isWithheld({ status }: Answer): boolean {
  return status === 403 || status === 404;
}

/** Sends calls to one Sentry server, and keeps the token from going anywhere else. */
export class Transport {
  /** The server's address as people know it, with no trailing slash. */
  readonly site: string;
  readonly #sender: Sender;
  #root: URL;

  constructor(options: Sender & { url: string }) {
    this.#root = apiRoot(options.url);
    this.site = this.#root.href.slice(0, -API_PATH.length);
    this.#sender = { ...options, token: options.token.trim() };
    if (!/^[!-~]+$/.test(this.#sender.token)) {
      throw new BugbotError(
        'setup',
        'The Sentry token is empty, or holds a space or a character that no token has. Copy it again from Sentry.',
      );
    }
  }

  /** sentry.io passes calls on to an organization's region; going there directly saves a step. */
  useRegion(regionUrl: unknown): void {
    const url = webUrl(regionUrl);
    if (url !== null) this.#root = movedRoot(this.#root, new URL(url));
  }

  /** Throws only where there is no answer: the status is for the caller to judge. */
  async ask(call: ApiCall): Promise<Answer> {
    const { signal } = this.#sender;
    signal?.throwIfAborted();
    try {
      const response = await this.#follow(call);
      const body = tryParseJson(await readText(response, call));
      return { call, status: response.status, body, nextCursor: nextCursor(response.headers) };
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof BugbotError) throw error;
      const cause = this.#quote(messageOf(fields(error).cause ?? error));
      throw new BugbotError(
        'provider',
        `Sentry at ${this.site} gave no answer for ${call.subject} (${cause}). Check sentry-url and the network, then run again.`,
        { cause: error },
      );
    }
  }

  /** The body of a success. Anything else is thrown. */
  accept(answer: Answer): unknown {
    if (answer.status >= 300 || answer.body === undefined) throw this.refusal(answer);
    return answer.body;
  }

  /** The items of a listing from its `first` page on. A page is fetched only when it is reached. */
  async *items(first: Answer): AsyncGenerator {
    const cursors = new Set<string>();
    for (let page = first; ;) {
      const body = this.accept(page);
      if (!Array.isArray(body)) throw this.refusal(page);
      yield* list(body);
      const { call, nextCursor: cursor } = page;
      if (cursor === null || cursors.has(cursor)) return;
      cursors.add(cursor);
      page = await this.ask({ ...call, query: { ...call.query, cursor } });
    }
  }

  /** The error for an answer that cannot be used. */
  refusal({ call: { subject, scope }, status, body }: Answer): BugbotError {
    const { detail } = fields(body);
    const reason = text(detail) ?? text(fields(detail).message);
    const said = reason === null ? `${status}` : `${status}: ${this.#quote(reason)}`;
    if (status === 401) {
      return new BugbotError(
        'access',
        `Sentry at ${this.site} refused the token (${said}). It is wrong, revoked or for another server: create one with event:read, project:read and org:read.`,
      );
    }
    if (status === 403) {
      const advice = scope.endsWith(':read')
        ? 'Reading issues takes event:read, project:read and org:read; org:ci is not enough.'
        : 'Add that scope to the token.';
      return new BugbotError(
        'access',
        `Sentry refused the token (403) for ${subject}, which needs ${scope}. ${advice}`,
      );
    }
    if (status === 429 || status >= 500) {
      const problem = status === 429 ? 'is limiting requests' : 'failed';
      return new BugbotError(
        'provider',
        `Sentry ${problem} (${said}) for ${subject}. Run again later.`,
      );
    }
    if (status < 300) {
      return new BugbotError(
        'provider',
        `${this.site} answered for ${subject} with something other than Sentry's JSON, or with JSON nested too deep. Check sentry-url, and that no login page stands in front of it.`,
      );
    }
    return new BugbotError(
      'setup',
      `Sentry at ${this.site} refused the request for ${subject} (${said}). Check sentry-url and the other Sentry options.`,
    );
  }

  /** A redirect gives its route, as for a renamed project. Its host counts only where it is trusted. */
  async #follow(call: ApiCall): Promise<SentryResponse> {
    let url = new URL(call.path.map((part) => `${encodeURIComponent(part)}/`).join(''), this.#root);
    for (const [name, value = []] of Object.entries(call.query ?? {})) {
      for (const item of [value].flat()) url.searchParams.append(name, item);
    }
    for (let redirects = 0; ; redirects++) {
      const response = await send(url, call.json, { ...this.#sender, isBrief: call.isOptional });
      const location = response.headers.get('location');
      if (response.status < 300 || response.status >= 400 || location === null) return response;
      await response.body?.cancel();

      const named = new URL(location, url);
      const route = named.pathname.split(API_PATH)[1];
      const next = new URL(movedRoot(this.#root, named).href + (route ?? '') + url.search);
      if (route === undefined || next.href === url.href || redirects === MAX_REDIRECTS) {
        throw new BugbotError(
          'setup',
          `${this.site} redirects to ${this.#quote(named.origin + named.pathname)}, and the token is not sent there. If Sentry has moved, set sentry-url to its new address.`,
        );
      }
      url = next;
    }
  }

  #quote(words: string): string {
    return oneLine(words.replaceAll(this.#sender.token, '[token]'), 200);
  }
}

async function readText({ body }: SentryResponse, { subject }: ApiCall): Promise<string> {
  const bytes = await readUpTo(body, MAX_EVENT_BYTES);
  if (bytes.length <= MAX_EVENT_BYTES) return new TextDecoder().decode(bytes);
  throw new BugbotError(
    'provider',
    `Sentry's answer for ${subject} is larger than 20 MB, the limit. Save a smaller event and pass it with --event.`,
  );
}

/** Sentry always sends rel="next"; only `results` says whether there is more. */
function nextCursor(headers: Headers): string | null {
  const attributes = (headers.get('link') ?? '').split('<').map((link) => link.split('>').at(-1));
  const next = attributes.find((it) => it?.includes('rel="next"') && it.includes('results="true"'));
  return /cursor="([^"]+)"/.exec(next ?? '')?.[1] ?? null;
}
