import * as v from 'valibot';
import type { Answer, Request } from '../stand-in.js';
import { bearerToken, parseBody } from './dialect.js';
import type { EntraStandIn } from './entra-stand-in.js';
import { ModelGateway } from './model-gateway.js';
import type { ModelStandIn } from './model-stand-in.js';

/** Claude on Microsoft Foundry. It takes its key, or the tokens that `entra` gave out. */
export class FoundryStandIn extends ModelGateway {
  readonly key = 'foundry-key-0b7e45d1c9a2';
  deployments = ['claude-sonnet-5-6'];
  readonly #entra: EntraStandIn;

  constructor(model: ModelStandIn, entra: EntraStandIn) {
    super(model);
    this.#entra = entra;
  }

  /** A job's variables, without a credential. They keep the library from a managed identity. */
  env(): Record<string, string> {
    return {
      CLAUDE_CODE_USE_FOUNDRY: '1',
      ANTHROPIC_FOUNDRY_BASE_URL: `${this.url}/anthropic/`,
      AZURE_TOKEN_CREDENTIALS: 'WorkloadIdentityCredential',
    };
  }

  protected handle(request: Request): Answer | Promise<Answer> {
    const { method, url, headers, json } = request;
    const route = `${method} ${url.pathname}`;
    if (route !== 'POST /anthropic/v1/messages') return this.fault(404, `Unknown route ${route}`);
    const isKnown =
      [headers['api-key'], headers['x-api-key']].includes(this.key) ||
      this.#entra.tokens.accepts(bearerToken(request), 'https://ai.azure.com/.default');
    if (!isKnown)
      return { status: 401, body: { error: { code: '401', message: 'Access denied.' } } };
    if (!headers['anthropic-version']) return this.fault(400, 'anthropic-version is required');
    const body = parseBody(v.looseObject({ model: v.string() }), json);
    if (this.deployments.includes(body.model)) return this.askModel('/v1/messages', body);
    const message = `The deployment ${body.model} does not exist.`;
    return { status: 404, body: { error: { code: 'DeploymentNotFound', message } } };
  }
}
