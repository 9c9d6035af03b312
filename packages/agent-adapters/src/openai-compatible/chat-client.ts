import {
  BugbotError,
  codeOf,
  isLocalUrl,
  messageOf,
  type Environment,
} from '@bugbot/core/internal';
import OpenAI, { APIConnectionError, APIError } from 'openai';
import * as v from 'valibot';
import { excerpt } from '../excerpt.js';
import { CompletionSchema, type ChatRequest, type Completion } from './chat-completions.js';
import { EndpointDown, shownUrl, type Endpoint } from './endpoint.js';
import { NEEDS_RESPONSES, ResponseAsCompletionSchema, responsesRequest } from './responses-api.js';
import { openTransport } from './transport.js';

const LISTING_TIMEOUT_MS = 30_000;
/** The longest that a timer takes. The question's own signal sets the real limit. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;

const ModelsSchema = v.object({
  data: v.nullable(
    v.array(
      v.object({
        id: v.string(),
        type: v.nullish(v.string()),
        state: v.nullish(v.string()),
      }),
    ),
    [],
  ),
});

/** One endpoint's API. The library retries a lost connection, 408, 409, 429 and 5xx. */
export class ChatClient {
  readonly isLocal: boolean;
  readonly #endpoint: Endpoint;
  readonly #url: string;
  readonly #transport: ReturnType<typeof openTransport>;
  readonly #api: OpenAI;
  #speaksResponses = false;

  constructor(endpoint: Endpoint, env: Environment) {
    this.isLocal = isLocalUrl(endpoint.url);
    this.#endpoint = endpoint;
    this.#url = shownUrl(endpoint.url);
    this.#transport = openTransport(endpoint, env);
    this.#api = new OpenAI({
      baseURL: this.#url,
      defaultQuery: Object.fromEntries(new URL(endpoint.url).searchParams),
      fetch: this.#transport.fetcher(),
      timeout: NO_TIMEOUT_MS,
      maxRetries: 3,
      // Whatever is left out here is taken from the process's environment.
      ...{ apiKey: 'set by the transport', adminAPIKey: null, webhookSecret: null },
      ...{ organization: null, project: null, logLevel: 'off' },
    });
  }

  /**
   * Speaks Chat Completions, which all servers know, until that is refused for the Responses API.
   * `onLost` is told of each try that the provider may bill though its answer did not arrive.
   */
  async complete(
    request: ChatRequest,
    signal: AbortSignal,
    onLost: () => void,
  ): Promise<Completion> {
    const api = this.#api.withOptions({ fetch: this.#transport.fetcher(onLost) });
    // The library leaves a listener on each request's signal.
    const post = (path: string, body: object) =>
      api.post(path, { body, signal: AbortSignal.any([signal]) });
    if (!this.#speaksResponses) {
      const answer = post('/chat/completions', request);
      if (!(await answer.then(() => false, needsResponses))) {
        return this.#checked(CompletionSchema, answer);
      }
    }
    const answer = post('/responses', responsesRequest(request));
    const completion = await this.#checked(ResponseAsCompletionSchema, answer);
    this.#speaksResponses = true;
    return completion;
  }

  /** The endpoint's model, with `*` looked up. */
  async model(signal: AbortSignal): Promise<string> {
    if (this.#endpoint.model !== '*') return this.#endpoint.model;
    const list = async (path: string) => {
      const answer = this.#api.get(path, { signal, timeout: LISTING_TIMEOUT_MS });
      return (await this.#checked(ModelsSchema, answer)).data;
    };
    let models = await list('/models');
    // LM Studio lists all that it could load there. Its own API tells what is loaded.
    if (models.length > 1) {
      models = await list(new URL('../api/v0/models', `${this.#url}/`).href).catch(() => models);
    }
    const names = models
      .filter(({ type, state }) => type !== 'embeddings' && state !== 'not-loaded')
      .map(({ id }) => id);
    if (names.length > 1) {
      const message = `${this.#url} offers several models (${excerpt(names.join(', '))}). Name one as the model.`;
      throw new BugbotError('setup', message);
    }
    if (names[0]) return names[0];
    throw new EndpointDown('provider', `${this.#url} has no model loaded. Load one, or name one.`);
  }

  close(): Promise<void> {
    return this.#transport.close();
  }

  async #checked<S extends v.GenericSchema>(schema: S, pending: Promise<unknown>) {
    const answer = await pending.catch((error: unknown) => {
      throw this.#explain(error);
    });
    const result = v.safeParse(schema, answer);
    if (result.success) return result.output;
    throw this.#notCompatible(JSON.stringify(answer ?? null));
  }

  #explain(error: unknown): BugbotError {
    if (error instanceof APIConnectionError) {
      const cause = error.cause ?? error;
      const message = `bugbot cannot reach the model at ${this.#url} (${excerpt(messageOf(cause) || String(codeOf(cause)))}). Start its server, or check the URL and the network.`;
      return new EndpointDown('provider', message);
    }
    if (!(error instanceof APIError)) return this.#notCompatible(messageOf(error));
    const status = Number(error.status);
    const said = `(${excerpt(error.message)})`;
    if (status === 401 || status === 403) {
      const cause = this.#endpoint.key ? 'refused the key' : 'wants a key';
      const message = `${this.#url} ${cause} ${said}. Check OPENAI_API_KEY, or the key= of a fallback or validator.`;
      return new EndpointDown('access', message);
    }
    const message = `The model at ${this.#url} failed ${said}. ${adviceFor(status, error.message)}`;
    const isThisRequest = [400, 413, 422].includes(status);
    return new (isThisRequest ? BugbotError : EndpointDown)('provider', message);
  }

  #notCompatible(text: string): BugbotError {
    const message = `${this.#url} did not answer as an OpenAI-compatible API (${excerpt(text)}). Check the URL, which mostly ends in /v1.`;
    return new EndpointDown('provider', message);
  }
}

function needsResponses(error: unknown): boolean {
  const isRefused = error instanceof APIError && [400, 404].includes(Number(error.status));
  return isRefused && NEEDS_RESPONSES.test(error.message);
}

function adviceFor(status: number, said: string): string {
  if (status === 429) return 'Lower concurrency, or check your quota.';
  if (status === 413 || /context (size|length|window)/i.test(said)) {
    return "Lower context-size to the server's, or give the server a larger context.";
  }
  if (/\btool/i.test(said)) {
    return 'Choose a model that can call tools; llama.cpp needs --jinja, vLLM --enable-auto-tool-choice.';
  }
  if (status >= 500) return "See the server's log or status, and try again.";
  return "Check the model's name and the URL, which mostly ends in /v1.";
}
