import * as v from 'valibot';
import { matchPath, type Answer, type Request } from '../stand-in.js';
import { bearerToken } from './dialect.js';
import { CLOUD_PLATFORM, type GoogleAuthStandIn } from './google-auth-stand-in.js';
import { ModelGateway } from './model-gateway.js';
import type { ModelStandIn } from './model-stand-in.js';

const ROUTE = '/v1/projects/{project}/locations/{region}/publishers/anthropic/models/{call}';

const BodySchema = v.looseObject({
  anthropic_version: v.literal('vertex-2023-10-16'),
  model: v.optional(v.never()),
});

/** Claude on Vertex AI, for one project and region. It takes the tokens that `auth` gave out. */
export class VertexStandIn extends ModelGateway {
  readonly project = 'acme-shop';
  region = 'global';
  readonly #auth: GoogleAuthStandIn;

  constructor(model: ModelStandIn, auth: GoogleAuthStandIn) {
    super(model);
    this.#auth = auth;
  }

  /** A job's variables, without a credential. */
  env(): Record<string, string> {
    return {
      CLAUDE_CODE_USE_VERTEX: '1',
      ANTHROPIC_VERTEX_BASE_URL: `${this.url}/v1`,
      ANTHROPIC_VERTEX_PROJECT_ID: this.project,
      CLOUD_ML_REGION: this.region,
      METADATA_SERVER_DETECTION: 'none',
    };
  }

  protected handle(request: Request): Answer | Promise<Answer> {
    const { project, region, call = '' } = matchPath(ROUTE, request.url.pathname) ?? {};
    const [model, method] = call.split(':');
    if (request.method !== 'POST' || !['rawPredict', 'streamRawPredict'].includes(method ?? '')) {
      return this.fault(404, `Unknown route ${request.method} ${request.url.pathname}`);
    }
    if (!this.#auth.tokens.accepts(bearerToken(request), CLOUD_PLATFORM)) {
      const message = 'Request had invalid authentication credentials.';
      return { status: 401, body: { error: { code: 401, message, status: 'UNAUTHENTICATED' } } };
    }
    if (project !== this.project || region !== this.region) {
      return this.fault(403, `No access to ${String(project)} in ${String(region)}`);
    }
    if (model === 'count-tokens') return { status: 200, body: { input_tokens: 1000 } };
    const body = v.safeParse(BodySchema, request.json);
    if (!body.success) return this.fault(400, v.summarize(body.issues));
    return this.askModel('/v1/messages', { ...body.output, model });
  }
}
