import * as v from 'valibot';
import type { Answer, Request } from '../stand-in.js';
import { bearerToken, parseBody } from './dialect.js';
import type { EntraStandIn } from './entra-stand-in.js';
import { ModelGateway } from './model-gateway.js';
import type { ModelStandIn } from './model-stand-in.js';

const ToolsSchema = v.optional(v.array(v.looseObject({ type: v.string() })), []);

const BodySchema = v.looseObject({
  model: v.string(),
  tools: ToolsSchema,
  input: v.array(v.looseObject({ type: v.optional(v.string()) })),
});

/** Azure OpenAI's v1 API. It takes its key, or the tokens that `entra` gave out. */
export class AzureOpenAiStandIn extends ModelGateway {
  readonly key = 'azure-openai-key-6c2d90f4b7e1';
  deployments = ['gpt-6.1-sol', 'shop-fixer'];
  readonly #entra: EntraStandIn | undefined;

  constructor(model: ModelStandIn, entra?: EntraStandIn) {
    super(model);
    this.#entra = entra;
  }

  /** A job's variables, without a credential. */
  env(): Record<string, string> {
    return {
      AZURE_OPENAI_ENDPOINT: `${this.url}/`,
      AZURE_TOKEN_CREDENTIALS: 'WorkloadIdentityCredential',
    };
  }

  protected handle(request: Request): Answer | Promise<Answer> {
    const { method, url, headers, json } = request;
    const route = `${method} ${url.pathname}`;
    if (route !== 'POST /openai/v1/responses') return this.fault(404, `Unknown route ${route}`);
    const token = bearerToken(request);
    const isKnown =
      [headers['api-key'], token].includes(this.key) ||
      this.#entra?.tokens.accepts(token, 'https://ai.azure.com/.default');
    if (!isKnown) {
      const message = 'Access denied due to invalid subscription key or wrong API endpoint.';
      return { status: 401, body: { error: { code: '401', message } } };
    }
    const body = parseBody(BodySchema, json);
    if (!this.deployments.includes(body.model)) {
      const message = 'The API deployment for this resource does not exist.';
      return { status: 404, body: { error: { code: 'DeploymentNotFound', message } } };
    }
    // As users of Codex have reported of the live service.
    const added = body.input.flatMap((item) => v.parse(ToolsSchema, item.tools));
    const hasNamespace = [...body.tools, ...added].some(({ type }) => type === 'namespace');
    if (headers['x-openai-internal-codex-responses-lite'] && hasNamespace) {
      return this.fault(400, 'Responses Lite takes no namespace tool');
    }
    return this.askModel('/v1/responses', body);
  }
}

/** A local server of the Responses API, as narrow as the narrowest: only function tools. */
export class LocalServerStandIn extends ModelGateway {
  /** Set where the server was started with one. */
  key: string | undefined;

  protected handle(request: Request): Answer | Promise<Answer> {
    const route = `${request.method} ${request.url.pathname}`;
    if (route !== 'POST /v1/responses') return this.fault(404, `Unknown route ${route}`);
    if (bearerToken(request) !== this.key) {
      return { status: 401, body: { error: { message: 'Invalid API Key' } } };
    }
    const body = parseBody(BodySchema, request.json);
    const items = ['message', 'reasoning', 'function_call', 'function_call_output'];
    const unknown =
      body.tools.find(({ type }) => type !== 'function') ??
      body.input.find(({ type = 'message' }) => !items.includes(type));
    if (unknown) return this.fault(400, `Unsupported type ${String(unknown.type)}`);
    return this.askModel('/v1/responses', body);
  }
}
