import type { Environment } from '@bugbot/core';
import type * as v from 'valibot';
import type { Price, PriceList, Tokens } from '../budget/prices.js';

/** The API that an agent speaks. Several providers can serve one. */
export type ModelApi = 'messages' | 'responses';

export type HeaderValues = Record<string, string>;

export interface Credential {
  type: 'api-key' | 'oauth';
  value: string;
}

/** How an agent reaches its model. */
export interface ModelAccess {
  /** A provider's name. Default: the first that serves the agent's API. */
  provider?: string;
  /** The API's base URL, as the option `model-url` gives it. */
  url?: string;
  /** Null for the CLI's own login, which only an uncontained box can reach. */
  credential: Credential | null;
}

/** Where a model is bought: all that the proxy, the agents and a job must know of it. */
export interface ModelProvider {
  /** Also the name of its folder. */
  name: string;
  api: ModelApi;
  /** Variables of the CLI's own. One that is set, and not to 0 or false, chooses this provider. */
  chosenBy: string[];
  /** The keys that it takes, the preferred one first. */
  credentials: CredentialSource[];
  /** What signs where there is no key: the cloud's own identity, or nothing. Absent, it needs a key. */
  keyless?: CloudIdentity | 'unsigned';
  /** Tells the user how to give a working credential. */
  credentialAdvice: string;
  /** The variable that stands for `model-url`. */
  urlVariable: string;
  /** Other variables that it reads and that hold no secret, such as a region. */
  settings: string[];
  /** Throws a `setup` error where `env` does not tell. */
  defaultUrl(env: Environment): string;
  /** The base URL behind a `model-url` that was copied from the cloud's portal. */
  baseOf?(given: URL): URL;
  /** Its own models, by their name in a request. */
  prices: Readonly<Record<string, Price>>;
  /**
   * The price behind a cloud's model id. `listed` looks a name up in the user's and all providers'
   * prices. It is not asked where the user gave a price for the id itself.
   */
  priceOf?(model: string, listed: PriceList, env: Environment): Price | undefined;
  /** At a local address, a model of unknown price costs nothing. */
  isFreeLocally?: true;
  /** What makes an agent's CLI use `access`. `env` is the job's. */
  agentVariables(access: ModelAccess, env: Environment): Record<string, string>;
  /** Merged into the CLI's configuration file, if it has one. A table is merged by its keys. */
  agentConfig?(access: ModelAccess, model: string | undefined): Record<string, unknown>;
  /** Replaces these fields of each model in the CLI's catalog, if it has one. */
  modelTraits?: Record<string, unknown>;

  /** What follows the proxy's origin in the base URL that an agent is given. */
  basePath: string;
  /** Null where a POST to `target`, the path and query after `basePath`, must not be forwarded. */
  route(target: string, env: Environment): ModelRoute | null;
  /** Admits only bodies that make the provider do nothing but answer, at its standard price. */
  requestSchema: v.GenericSchema<
    unknown,
    { body: object; model?: string; maxOutputTokens?: number }
  >;
  /** The headers that are passed on, besides those that all providers use. */
  requestHeaders: string[];
  responseHeaders: RegExp;
  /** Called once for each proxy. `credential` is null only for a provider with `keyless`. */
  signer(credential: Credential | null, context: SignerContext): Signer | Promise<Signer>;

  /** One that needs a vendor's library is loaded as the proxy starts. */
  streamDecoder: StreamFormat | { load(): Promise<StreamFormat> };
  /** The totals so far, if this event or whole response states any. */
  readUsage(json: unknown): { tokens: Tokens; isFinal: boolean } | null;

  /** An error of the proxy's own, in the form that this provider's clients read. */
  errorBody(status: number, message: string): object;
  /** A status that the agents do not retry, given `x-should-retry: false`. */
  unreachableStatus: number;
}

/**
 * Returns all headers to send. It is called at each try, and once as the proxy starts, so it keeps
 * a token until that expires. Whatever it throws is reported as a fault of the credential.
 */
export type Signer = (request: {
  url: URL;
  headers: HeaderValues;
  body: Buffer;
}) => HeaderValues | Promise<HeaderValues>;

export interface SignerContext {
  /** The job's. */
  env: Environment;
  /** Hides a secret that was obtained or read from a file, from now on. It can be repeated. */
  addSecret: (secret: string) => void;
  /** Aborted when the proxy closes. */
  signal: AbortSignal;
}

/** Where a cloud's library looks for credentials. None of it may enter a sandbox. */
export interface CloudIdentity {
  /** Variables that name a role, a profile, a file or an endpoint. */
  variables: string[];
  /** Variables whose values are secret. */
  secrets: string[];
  /** Absolute paths of the files and folders that can hold a credential. They need not exist. */
  files(env: Environment): string[];
  /** The names of files that a sign-in step leaves in the checkout. No variable need name them. */
  fileName?: RegExp;
  /** Whether `env` names a role or an app but has nothing to sign in with, as in a fork's job. */
  lacksProof?(env: Environment): boolean;
}

interface CredentialSource {
  /** Its key in a job's `credentials`. */
  name: string;
  type: Credential['type'];
  /** The first that is set is read. */
  variables: [string, ...string[]];
}

export interface ModelRoute {
  isBilled: boolean;
  /** Where the path names the model, and the body does not. */
  model?: string;
}

/** Gives `onEvent` the JSON text of each event. Null where `contentType` is no stream's. */
export type StreamFormat = (
  contentType: string,
  onEvent: (json: string) => void,
) => StreamDecoder | null;

export interface StreamDecoder {
  feed(chunk: Buffer): void;
  end(): void;
}
